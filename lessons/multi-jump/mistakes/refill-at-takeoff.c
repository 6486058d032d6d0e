// grounded is still true on the frame after the jump.
#include "hangtime.h"

int maxJumpSteps = 2;
float jumpImpulse = 5.0f;
float speed = 4.0f;

int jumpCount;
bool grounded;

void fixedUpdate(float step)
{
    grounded = false;
    bodySetVelocity(vec2(inputAxis(AXIS_HORIZONTAL) * speed, bodyVelocity().y));
}

void onContact(Contact contact)
{
    if (contact.normal.y >= 0.7f) {
        grounded = true;
    }
}

void update(float dt)
{
    if (grounded) jumpCount = 0;
    if (buttonPressed(BUTTON_JUMP) && jumpCount < maxJumpSteps) {
        bodySetVelocity(vec2(bodyVelocity().x, 0.0f));
        bodyAddImpulse(vec2(0.0f, jumpImpulse));
        jumpCount++;
    }
}
