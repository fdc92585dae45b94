#include "adjudicator/english/reading.h"

void reading_say(Reading *reading, DipAct act, DipDeal deal)
{
    DipPress *press = reading->press;
    reading->findings++;
    for (guint i = 0; i < press->messages->len; i++) {
        const DipMessage *made = &g_array_index(press->messages, DipMessage, i);
        if (made->act == act && dip_deal_equal(&made->deal, &deal))
            return;
    }
    DipMessage message = {reading->speaker, act, deal, DIP_REASON_NONE};
    if (press->messages->len < DIP_MOST_MESSAGES)
        g_array_append_val(press->messages, message);
    else
        press->missed = true;
}

void reading_remark(Reading *reading, DipRemark remark)
{
    GArray *remarks = reading->press->remarks;
    reading->findings++;
    for (guint i = 0; i < remarks->len; i++) {
        const DipRemark *made = &g_array_index(remarks, DipRemark, i);
        if (made->topic == remark.topic && made->power == remark.power &&
            made->province == remark.province && dip_deal_equal(&made->deal, &remark.deal))
            return;
    }
    if (remarks->len < DIP_MOST_MESSAGES)
        g_array_append_val(remarks, remark);
}
