#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 4.0f;      // walking, in metres a second
float height = 2.0f;     // of the jump's top, above the take-off
float duration = 0.9f;   // of the whole curve, in seconds
float distortion = 2.0f; // above 1 hangs at the top; below 1 makes a point
float gravity = -20.0f;  // for falls, when the curve is not playing

bool grounded;
bool jumping;  // true while the curve is playing
float airTime; // seconds since take-off
float startY;  // the height of the feet at take-off
float verticalSpeed;

// Finds a floor up to 0.2 below the feet, or as far down as nextY if that is lower.
CastHit probeFloor(Vec3 feet, float nextY)
{
    Vec3 centre = vec3(feet.x, feet.y + 0.1f, feet.z);
    return sphereCast(centre, 0.1f, vec3(0.0f, -1.0f, 0.0f), fmaxf(0.2f, feet.y - nextY));
}

void update(float dt)
{
    Vec3 feet = getPosition();
    feet.x += inputAxis(AXIS_HORIZONTAL) * speed * dt;

    // TODO: start a jump. Advance its timer, and end it when the time is up.

    // TODO: while jumping, take nextY from the curve instead.
    verticalSpeed += gravity * dt;
    float nextY = feet.y + verticalSpeed * dt;

    CastHit ground = probeFloor(feet, nextY);
    grounded = ground.hit; // TODO: not on the way up.
    if (grounded) {
        nextY = ground.point.y + 0.01f;
        verticalSpeed = 0.0f;
        jumping = false;
    }
    feet.y = nextY;
    setPosition(feet);
}
