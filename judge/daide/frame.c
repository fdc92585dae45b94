#include "judge/daide/frame.h"

enum { HEADER_BYTES = 4, VERSION = 1, MAGIC = 0xDA10, SWAPPED_MAGIC = 0x10DA };

static DaideToken word_at(const guint8 *bytes)
{
    return (DaideToken)(bytes[0] << 8 | bytes[1]);
}

static void write_word(GByteArray *out, size_t word)
{
    g_byte_array_append(out, (guint8[]){(guint8)(word >> 8), (guint8)word}, 2);
}

size_t frame_read(const guint8 *bytes, size_t size, Frame *frame)
{
    if (size < HEADER_BYTES)
        return 0;
    *frame = (Frame){bytes[0], bytes + HEADER_BYTES, word_at(bytes + 2)};
    /* A client with the wrong byte order swaps the length too, and would be awaited in vain. */
    if (frame->type == FRAME_INITIAL && frame->size == 0x0400)
        frame->size = 4;
    return size < HEADER_BYTES + frame->size ? 0 : HEADER_BYTES + frame->size;
}

static Fault greeting_fault(const Frame *frame)
{
    if (frame->type != FRAME_INITIAL)
        return FAULT_NOT_INITIAL;
    if (frame->size < 4 || frame->size % 2)
        return FAULT_LENGTH;
    DaideToken magic = word_at(frame->body + 2);
    if (magic != MAGIC)
        return magic == SWAPPED_MAGIC ? FAULT_BYTE_ORDER : FAULT_MAGIC;
    return word_at(frame->body) == VERSION ? FAULT_NONE : FAULT_VERSION;
}

Fault frame_fault(const Frame *frame, bool greeted)
{
    if (!greeted)
        return greeting_fault(frame);
    switch (frame->type) {
    case FRAME_INITIAL:
        return FAULT_SECOND_INITIAL;
    case FRAME_REPRESENTATION:
        return FAULT_REPRESENTATION;
    case FRAME_DIPLOMACY:
        if (frame->size == 0 || frame->size % 2 || frame->size / 2 > MOST_REQUEST_TOKENS)
            return FAULT_LENGTH;
        return FAULT_NONE;
    case FRAME_FINAL:
    case FRAME_ERROR:
        return FAULT_NONE;
    default:
        return FAULT_UNKNOWN_TYPE;
    }
}

Message *frame_message(const Frame *frame)
{
    Message *message = message_new();
    for (size_t i = 0; i + 1 < frame->size; i += 2)
        PUT(message, word_at(frame->body + i));
    return message;
}

void frame_write(GByteArray *out, FrameType type, Span words)
{
    write_word(out, (size_t)type << 8);
    write_word(out, 2 * words.count);
    for (size_t i = 0; i < words.count; i++)
        write_word(out, words.at[i]);
}
