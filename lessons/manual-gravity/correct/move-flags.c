// The move's own flags say when to reset.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float maxFall = 10.0f;
float verticalSpeed;

void update(float dt)
{
    verticalSpeed = fmaxf(verticalSpeed + gravity * dt, -maxFall);
    Vec3 heading = vec3Normalize(vec3(inputAxis(AXIS_HORIZONTAL), 0, inputAxis(AXIS_VERTICAL)));
    Vec3 motion = vec3Add(vec3Scale(heading, speed * dt), vec3(0, verticalSpeed * dt, 0));
    if ((controllerMove(motion) & COLLISION_BELOW) && verticalSpeed < 0) verticalSpeed = -1;
}
