/* The frames that carry DAIDE over TCP: a type, padding, a big-endian length and a body. */
#pragma once
#include "judge/daide/message.h"

typedef enum {
    FRAME_INITIAL,
    FRAME_REPRESENTATION,
    FRAME_DIPLOMACY,
    FRAME_FINAL,
    FRAME_ERROR,
} FrameType;

/* The codes that an error frame carries. */
typedef enum {
    FAULT_NONE = 0,
    FAULT_SILENT = 1,
    FAULT_NOT_INITIAL = 2,
    FAULT_BYTE_ORDER = 3,
    FAULT_MAGIC = 4,
    FAULT_VERSION = 5,
    FAULT_SECOND_INITIAL = 6,
    FAULT_UNKNOWN_TYPE = 8,
    FAULT_LENGTH = 9,
    FAULT_REPRESENTATION = 13,
    FAULT_UNKNOWN_TOKEN = 14,
} Fault;

/* A frame holds 32,767 tokens, and an answer must have room to repeat its request. */
enum { MOST_REQUEST_TOKENS = 32000 };

typedef struct {
    int type;
    const guint8 *body;
    size_t size;
} Frame;

/* Finds the frame that starts the bytes, and returns its whole length; 0 if it is not all there. */
size_t frame_read(const guint8 *bytes, size_t size, Frame *frame);

/* What is wrong with a client's frame. `greeted` says whether its initial frame has come. */
Fault frame_fault(const Frame *frame, bool greeted);

/* The tokens in a frame's body. */
Message *frame_message(const Frame *frame);

/* Appends a frame whose body is 16-bit words. */
void frame_write(GByteArray *out, FrameType type, Span words);
