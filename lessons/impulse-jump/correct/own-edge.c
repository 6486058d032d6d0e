// Finds the press by comparing with the last frame, and averages the speed.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;

float verticalSpeed;
bool wasHeld;
CollisionFlags last;

void update(float dt)
{
    bool held = buttonHeld(BUTTON_JUMP);
    if (last & COLLISION_ABOVE) verticalSpeed = 0;
    if (isGrounded()) verticalSpeed = held && !wasHeld ? jumpSpeed : -1;
    wasHeld = held;
    float rise = verticalSpeed * dt + gravity * dt * dt / 2;
    verticalSpeed += gravity * dt;
    last = controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, rise, 0));
}
