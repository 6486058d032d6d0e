// Keeps a clock in double, and moves by the average of the old and new speeds.
#include "hangtime.h"

float speed = 6.0f;
float gravity = -20.0f;
float fallMultiplier = 2.5f;
float maxFall = 18.0f;
float jumpSpeed = 10.0f;
float coyoteTime = 0.1f;
float bufferTime = 0.15f;

float verticalSpeed;
static double now, stoodAt = -9, pressedAt = -9;

void update(float dt)
{
    now += dt;
    if (buttonPressed(BUTTON_JUMP)) pressedAt = now;
    if (isGrounded()) {
        stoodAt = now;
        if (verticalSpeed < 0) verticalSpeed = -1;
    }
    if (now - stoodAt <= coyoteTime && now - pressedAt <= bufferTime) {
        verticalSpeed = jumpSpeed;
        stoodAt = pressedAt = -9;
    }
    double before = verticalSpeed;
    bool light = before > 0 && buttonHeld(BUTTON_JUMP);
    verticalSpeed = fmax(before + gravity * (light ? 1 : fallMultiplier) * dt, -maxFall);
    Vec3 velocity = vec3(inputAxis(AXIS_HORIZONTAL) * speed, (before + verticalSpeed) / 2, 0);
    if (controllerMove(vec3Scale(velocity, dt)) & COLLISION_ABOVE) verticalSpeed = 0;
}
