/* A cursor over a mail's lines that yields commands, and blocks of press.
 *
 * It never alters the lines, which must outlive it. Copy the struct to look ahead. */
#pragma once
#include "judge/mail/lines.h"

typedef struct {
    const MailLines *lines;
    size_t next;

} Script;

/* A line of this many columns may have been wrapped by the sender's mail program. */
enum { SCRIPT_WRAP_COLUMNS = 60 };

typedef struct {
    /* Never empty. NFKC, with single spaces, plain quotes, "-" for any dash and "->" for any
     * arrow; without invisible characters, a bullet, links or a last full stop. Case is kept. */
    char *text;
    const char *raw; /* as written; it may hold a password */
    int width;       /* the columns of `raw` */
    bool too_long;   /* over LIMIT_LINE_BYTES; `text` is then only its start */
} ScriptLine;

void script_line_free(ScriptLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScriptLine, script_line_free)

Script script_start(const MailLines *lines);

/* Takes the sender's next own line that is not blank. NULL at a signature, a cut or the end.
 * SIGNOFF is a line like any other. */
ScriptLine *script_next(Script *script);

/* The line directly below the one last taken, which script_next would give next, or NULL if that
 * line is blank or not the sender's own. */
ScriptLine *script_peek(const Script *script);

/* Takes press, a diary entry or a comment: the text as written, up to and with ENDPRESS, or else
 * up to SIGNOFF, the signature or the end. Only a closed block keeps quoted lines. Secrets are
 * not masked yet. Blank lines at either end are dropped; each line ends in a newline. Never NULL,
 * but may be empty, or over LIMIT_PRESS_BYTES. */
char *script_take_block(Script *script);

/* How many more lines script_next would give before SIGNOFF. */
size_t script_lines_left(const Script *script);

/* Every line, quoted or not, each with its newline. */
char *script_whole_text(const MailLines *lines);
