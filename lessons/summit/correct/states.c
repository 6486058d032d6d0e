// A state machine, with one timer for the state and one for the press.
#include "hangtime.h"

float speed = 6.0f;
float gravity = -20.0f;
float fallMultiplier = 2.5f;
float maxFall = 18.0f;
float jumpSpeed = 10.0f;
float coyoteTime = 0.1f;
float bufferTime = 0.15f;

float verticalSpeed;
enum { STANDING, SLIPPING, FLYING } state = FLYING;
float inState, sincePress = 99;

void update(float dt)
{
    if (buttonPressed(BUTTON_JUMP)) sincePress = 0;
    if (isGrounded()) {
        state = verticalSpeed > 0 ? FLYING : STANDING;
    } else if (state == STANDING) {
        state = SLIPPING;
        inState = 0;
    } else if (inState > coyoteTime) {
        state = FLYING;
    }

    if (state != FLYING && sincePress < bufferTime) {
        verticalSpeed = jumpSpeed;
        state = FLYING;
        sincePress = 99;
    } else if (state == STANDING) {
        verticalSpeed = -1;
    } else {
        bool light = verticalSpeed > 0 && buttonHeld(BUTTON_JUMP);
        verticalSpeed += (light ? gravity : gravity * fallMultiplier) * dt;
        if (verticalSpeed < -maxFall) verticalSpeed = -maxFall;
    }
    Vec3 velocity = vec3(inputAxis(AXIS_HORIZONTAL) * speed, verticalSpeed, 0);
    if (controllerMove(vec3Scale(velocity, dt)) & COLLISION_ABOVE) verticalSpeed = 0;
    inState += dt;
    sincePress += dt;
}
