#include "judge/mail/marks.h"

#include "judge/mail/shape.h"

bool mail_line_is_written(const MailLine *line)
{
    return line->kind == LINE_OWN && !shape_is_blank(line->text);
}
