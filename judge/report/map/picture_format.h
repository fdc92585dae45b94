/* The kinds of file that a picture can be. */
#pragma once

typedef enum {
    PICTURE_PNG,
    PICTURE_SVG,
    PICTURE_PDF,
    PICTURE_BOARD_SVG, /* with no title or legend; board_shape.h says where things lie on it */
} PictureFormat;
