// Keeps the flattest normal of the step, and has no grounded variable.
#include "hangtime.h"

float maxSlope = 45.0f;
float speed = 4.0f;
float jumpSpeed = 7.0f;

static float flattest = -1;

void fixedUpdate(float step)
{
    float wanted = inputAxis(AXIS_HORIZONTAL) * speed;
    bodyAddForce(vec2((wanted - bodyVelocity().x) * 5.0f, 0.0f));
    flattest = -1;
}

void onContact(Contact contact)
{
    flattest = fmaxf(flattest, vec3Dot(vec3(contact.normal.x, contact.normal.y, 0), vec3(0, 1, 0)));
}

void update(float dt)
{
    bool onFloor = acosf(fminf(flattest, 1)) * 57.29578f <= maxSlope;
    if (onFloor && buttonPressed(BUTTON_JUMP)) bodySetVelocity(vec2(bodyVelocity().x, jumpSpeed));
    setLamp(onFloor);
}
