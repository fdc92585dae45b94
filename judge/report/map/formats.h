/* A scene as a file, light enough for mail. */
#pragma once
#include "judge/report/map/picture_format.h"
#include "judge/report/map/scene.h"

/* The scene's map may lose detail. NULL if cairo or libpng fails. */
GBytes *formats_write(const Scene *scene, PictureFormat format);
