// A timer adds the whole of gravity once a second.
#include "hangtime.h"

float gravity = -9.81f;
float speed = 4.0f;

float verticalSpeed;
float timer;

void update(float dt)
{
    timer += dt;
    if (timer >= 1.0f) {
        timer -= 1.0f;
        verticalSpeed += gravity;
    }

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    Vec3 velocity = vec3(x, verticalSpeed, 0.0f);
    controllerMove(vec3Scale(velocity, dt));
}
