// The real speed is private, so nothing else can set it.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float maxFall = 10.0f;
float verticalSpeed;

void update(float dt)
{
    static float fall;
    if (isGrounded() && fall < 0) fall = -1;
    fall = fmaxf(fall + gravity * dt, -maxFall);
    verticalSpeed = fall;
    Vec3 velocity = vec3(inputAxis(AXIS_HORIZONTAL) * speed, fall, inputAxis(AXIS_VERTICAL) * speed);
    controllerMove(vec3Scale(velocity, dt));
}
