/* The part of a large board that matters most to one power. */
#pragma once
#include "judge/report/map/scene.h"

/* A square that is read on a phone, and that holds as many of the power's units and centers as it
 * can, with the ground around them. It rests on nothing but what the scene shows. */
Frame close_up_frame(const Scene *scene, DipPower power);
