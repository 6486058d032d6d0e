#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
int maxJumpSteps = 2;     // jumps allowed between landings
float jumpImpulse = 5.0f; // the kick of one jump
float speed = 4.0f;       // walking, in metres a second

int jumpCount; // jumps made since the last landing

void fixedUpdate(float step)
{
    bodySetVelocity(vec2(inputAxis(AXIS_HORIZONTAL) * speed, bodyVelocity().y));
}

void onContact(Contact contact)
{
    // TODO: give the jumps back on a floor.
}

void update(float dt)
{
    // TODO: count the jumps, and make each as strong as the first.
    if (buttonPressed(BUTTON_JUMP)) {
        bodyAddImpulse(vec2(0.0f, jumpImpulse));
    }
}
