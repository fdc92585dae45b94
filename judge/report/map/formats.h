/* A scene as a file, light enough for mail. */
#pragma once
#include "judge/report/map/picture.h"
#include "judge/report/map/scene.h"

/* `map` is the scene's own, or NULL; it may lose detail. NULL if cairo or libpng fails. */
GBytes *formats_write(const Scene *scene, Geography *map, PictureFormat format);
