// Measures the angle in degrees, and sets the lamp in the physics callbacks.
#include "hangtime.h"

float maxSlope = 45.0f;
float speed = 4.0f;
float jumpSpeed = 7.0f;

bool grounded;

void fixedUpdate(float step)
{
    grounded = false;
    setLamp(false);
    float wanted = inputAxis(AXIS_HORIZONTAL) * speed;
    bodyAddForce(vec2((wanted - bodyVelocity().x) * 5.0f, 0.0f));
}

void onContact(Contact contact)
{
    double degrees = fabs(atan2(contact.normal.x, contact.normal.y)) * 180 / 3.14;
    if (degrees > maxSlope) return;
    grounded = true;
    setLamp(true);
}

void update(float dt)
{
    if (grounded && buttonPressed(BUTTON_JUMP)) {
        bodySetVelocity(vec2(bodyVelocity().x, jumpSpeed));
    }
}
