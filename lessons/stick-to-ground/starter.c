#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 5.0f;

float verticalSpeed;

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = 0.0f; // TODO: this does not press on the ground.
    }
    if (isGrounded() && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
    }
    verticalSpeed += gravity * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    Vec3 velocity = vec3(x, verticalSpeed, 0.0f);
    // TODO: follow the ground down a slope.
    controllerMove(vec3Scale(velocity, dt));
    setLamp(isGrounded()); // only to show it
}
