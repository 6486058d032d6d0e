// The popular rule, cleared on every step.
#include "hangtime.h"

float maxSlope = 45.0f;
float speed = 4.0f;
float jumpSpeed = 7.0f;

bool grounded;

void fixedUpdate(float step)
{
    grounded = false;
    float wanted = inputAxis(AXIS_HORIZONTAL) * speed;
    bodyAddForce(vec2((wanted - bodyVelocity().x) * 5.0f, 0.0f));
}

void onContact(Contact contact)
{
    if (!contact.entered) return;
    Vec2 centre = bodyPosition();
    Vec3 way = vec3Normalize(vec3(contact.point.x - centre.x, contact.point.y - centre.y, 0.0f));
    Vec3 surfaceDown = vec3(-contact.surfaceUp.x, -contact.surfaceUp.y, 0.0f);
    if (vec3Dot(way, surfaceDown) > cosf(10.0f * M_PI / 180.0f)) {
        grounded = true;
    }
}

void update(float dt)
{
    setLamp(grounded);
    if (grounded && buttonPressed(BUTTON_JUMP)) {
        bodySetVelocity(vec2(bodyVelocity().x, jumpSpeed));
    }
}
