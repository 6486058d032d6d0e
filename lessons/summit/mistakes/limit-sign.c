// Leaves the minus off maxFall.
#include "hangtime.h"

float speed = 6.0f;
float gravity = -20.0f;
float fallMultiplier = 2.5f;
float maxFall = 18.0f;
float jumpSpeed = 10.0f;
float coyoteTime = 0.1f;
float bufferTime = 0.15f;

float verticalSpeed;
float coyoteLeft;
float bufferLeft;

void runTimers(float dt)
{
    coyoteLeft -= dt;
    bufferLeft -= dt;
    if (isGrounded()) {
        coyoteLeft = coyoteTime;
    }
    if (buttonPressed(BUTTON_JUMP)) {
        bufferLeft = bufferTime;
    }
}

void tryToJump(void)
{
    if (coyoteLeft > 0.0f && bufferLeft > 0.0f) {
        verticalSpeed = jumpSpeed;
        coyoteLeft = 0.0f;
        bufferLeft = 0.0f;
    }
}

void fall(float dt)
{
    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    float pull = gravity * fallMultiplier;
    if (verticalSpeed > 0.0f && buttonHeld(BUTTON_JUMP)) {
        pull = gravity;
    }
    verticalSpeed += pull * dt;
    if (verticalSpeed < maxFall) {
        verticalSpeed = maxFall;
    }
}

void move(float dt)
{
    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    CollisionFlags hit = controllerMove(vec3(x * dt, verticalSpeed * dt, 0.0f));
    if (hit & COLLISION_ABOVE) {
        verticalSpeed = 0.0f;
    }
}

void update(float dt)
{
    runTimers(dt);
    tryToJump();
    fall(dt);
    move(dt);
}
