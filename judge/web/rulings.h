/* A played turn's orders, each with the reasons for its ruling. */
#pragma once
#include "judge/web/visit.h"

/* The reader's own power comes first. The caller frees the HTML. */
char *rulings_html(const Visit *visit, const View *played);
