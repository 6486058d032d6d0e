// Counts the floors, and looks at the count in the next fixedUpdate.
#include "hangtime.h"

float maxSlope = 45.0f;
float speed = 4.0f;
float jumpSpeed = 7.0f;

bool grounded;
static int floors;

void fixedUpdate(float step)
{
    grounded = floors > 0;
    floors = 0;
    float wanted = inputAxis(AXIS_HORIZONTAL) * speed;
    bodyAddForce(vec2((wanted - bodyVelocity().x) * 5.0f, 0.0f));
}

void onContact(Contact contact)
{
    float limit = cosf(maxSlope * M_PI / 180.0f);
    floors += contact.normal.y > limit;
}

void update(float dt)
{
    setLamp(grounded);
    if (grounded && buttonPressed(BUTTON_JUMP)) {
        bodySetVelocity(vec2(bodyVelocity().x, jumpSpeed));
    }
}
