#include "adjudicator/english/grammar.h"

/* The slots of an order:
 *   unit, by   where the unit that is ordered stands; `by` may also be the one that it helps
 *   target     where the unit that is helped stands
 *   to, in     where the move goes; with `in`, the unit may be there already
 *   whom       "me", "your" and the like: whose unit is helped
 *   type       "army" or "fleet", for a unit that is not placed
 *   owner      "my" or "your": whose unit is ordered
 *   all        every unit that can is to give the support */
const Phrase english_phrases[] = {
    {"det", "the|my|your|our|you|a|an|that"},
    {"type", "a|f|army|fleet|unit|troops"},
    {"named", "[<det>] [<type> [in|at|from|on] [the]]"},
    {"unit", "<named> $unit [army|fleet|unit]"},
    {"by", "<named> $by [army|fleet|unit]"},
    {"target", "<named> $target [army|fleet|unit]"},
    {"some",
     "[the|a|an|that|[one of] @owner (my|your)] @type (army|fleet|unit|armies|fleets|units)"},
    {"aux", "will|is|is go to|can|could|should|would|to|will be|needs to|also|just|then"},
    {"into", "-|to|into|in to|over to|up to|down to|back to|back into|back in|out to"},
    {"dest", "[the] $to"},
    {"go", "move|go|head|send|open|put "
           "!in|bring|sail|march|push|slide|shift|swing|pull|try|run|walk|slip|sneak|play|get|"
           "advance|rotate|come"},
    {"seize", "take|attack|hit|cut|tap|grab|cover|enter|block|retake|take "
              "back|capture|occupy|poke|(go|try|move|push) (for|on|after|against)|cut [the] "
              "support (in|from|at|of)"},
    {"using", "(with|from|use|via) (<by> {(and|,) <by>}|<some>) !support"},
    {"whom", "@whom (me|you|yourself|myself|u)|@whom (my|your) [<type>|move|attack|convoy]"},
    {"by_sea", "(via|by|with) [a] convoy"},
    {"route",
     "<target> [move|attack|go|to (move|go)] (<into>|on) <dest>|<target> [to] "
     "(take|attack|move|hit) <dest>|<target> $to|(<whom>|(the|a|an) "
     "(move|attack|convoy|army|fleet)) [from|of] <target> (<into>|on) <dest>|[<whom>|(the|a|an) "
     "(move|attack|convoy|army|fleet)] [move|go|get] (<into>|on) <dest>|<whom> [to|in] "
     "(take|attack|get|take back) <dest>|(<whom>|<target>) (in|at|for) [the] $in"},
    {"helpers", "<unit> {(and|,) <unit>} [both] {<aux>}"},
    {"thirds", "[the] (%enemy|@them them) {(and|,) [the] %enemy}"},
    {"assail",
     "attack|fight|hit|stab|kill|crush|destroy|eliminate|invade|stop|beat|target|pressure|squeeze|"
     "contain|finish [off]|wipe out|knock out|take "
     "[out|down|on]|(go|move|push|turn|head|come|focus|work|gang up|team up|move in|jump) "
     "[east|west|north|south|first|hard|together] (after|on|against|for|at)|(move|go|push) "
     "(into|to)|push [back]|deal with|get rid of|put [some] pressure on|carve up|split "
     "[up]|divide|slow down|(war|attack|move|assault) (on|with)"},
    {"us", "together|with (you|me)|with each other"},
    {"empty", "empty|clear|open|free|neutral|vacant|alone|unoccupied|dmz"},
    {"zones", "[both] [the] $zone {(and|,|, and|or) [in] [the] $zone|$zone}"},
    {"good", "good|great|fine|perfect|excellent|fair|awesome|cool|ok|reasonable|wonderful|"
             "fantastic|amazing|lovely|nice|solid|brilliant|acceptable"},
    {"very", "very|really|so|totally|pretty|all|absolutely|definitely|also|perfectly|certainly"},
    {"aside", "thanks [you]|please|then|man|mate|friend|sir|bro|dude|lol|haha|too|for "
              "now|%addressee|to me|by me|with me|for me|for sure|as well|indeed|completely|very "
              "much|a lot|for you|this turn|sorry|though"},
    {"oh", "oh|ah|meh|eh|well|hmm|hm|haha|lol|hey|um|sorry|ok|yes|sure|cool|great"},
    {"that", "it|that|this"},
    {"agree",
     "[<that>] {<very>} (sound|look|seems) {<very>} (<good>|like a [<good>] "
     "(plan|deal|idea))|[<that>] {<very>} [will|would|should|could|can] work|<that> (is|would be) "
     "{<very>} <good>|[it is|we have|you have|you have got|you got] [yourself] a deal|deal|done "
     "[deal]|[i] {<very>} (agree|accept) [<that>|to <that>|all deals|your "
     "(offer|proposal|terms)]|agreed|accepted|(will|can) do|(i|we) (can|will|could) {<very>} do "
     "(<that>|so)|let us do (<that>|so)|let us [go for it]|do it|go for it|go ahead|[i am|i would "
     "be] {<very>} (in|down|game|on board|up for <that>|down (for|with) <that>|<good> with "
     "<that>|happy to|happy with <that>|happy to do <that>)|count me in|sure thing|of "
     "course|absolutely|definitely|certainly|for sure|gladly|with pleasure|you got it|you "
     "bet|roger [that]|fine (by|with) me|i (like|love) (it|(that|this|the) (plan|idea))|<good> "
     "(plan|idea)|i would (love|like) (to|that)|(sure|yes|ok) [,] why not|by all means|consider it "
     "done|you are on|affirmative|confirmed|i will|i can|<that> is the plan|<that> (is|would be) "
     "[probably] [the|for the] (best|better|smart|ideal) [plan|move|option]|(i|we) should do "
     "<that>|let us (try|go with) <that>|you have my word|i would be glad to|i think so [too]|i "
     "can (agree|commit) to <that>|[i am] on it|[i] (will|can) make (<that>) "
     "(work|happen)|(<that>|we) (is|are) (settled|agreed)|same here|likewise|i (like|love) <that>"},
    {"refuse",
     "no [way|deal|chance|can do]|never|not (a chance|now|this "
     "(turn|time|year)|yet|interested|really|happening|go to happen|for me|right "
     "now)|(absolutely|definitely|certainly) not|[i am afraid|unfortunately] [i] (can|will) not "
     "[do <that>|agree [to <that>]|accept [<that>]|help [you] [there|with <that>]|promise <that>] "
     "[this (turn|time)|right now]|i (decline|refuse|reject) [<that>|all deals]|declined|i do not "
     "(accept|agree|think (so|<that> (is a <good> idea|[will|would] work)|i can [do <that>])|want "
     "(to|that)|like (<that>|that (plan|idea)))|[i would] [really] (rather|prefer) (not|you "
     "(do|did) not|not to)|i am not interested|[i will|i will have to|hard] pass|forget it|no i "
     "(can|will) not|<that> (do|will) not work|please do not|i am afraid not|out of the "
     "question|(maybe|probably|better|sadly|unfortunately) not|[i] can not afford (to|<that>)|[i] "
     "(do not see (a|any|the)|see no) (reason|point|need) [to]|no (need|point)|i will not be able "
     "to [do <that>|help]"},
    {"you_do", "(do|are|will|would) you [guys] [go to|want to|plan (to|on)|think (of|about)]"},
    {"accused", "[the] %accused"},
    {NULL, NULL},
};

const Rule english_rules[] = {
    {SENSE_YES,
     "^ {<oh>} ([i (think|guess|suppose)] <agree>|@bare (yes|sure)) {<agree>|<aside>} ."},
    {SENSE_OK, "^ {<oh>} (ok|<good>|got it|understood|no problem|np|fair enough|sweet|all "
               "right|makes sense|make sense) {<good>|<aside>} ."},
    {SENSE_NO, "^ {<oh>} (@bare no|<refuse>) {<refuse>|<aside>} ."},
    {SENSE_WAR, "^ (war|(this|that|it) (is|means) war|i declare war [on you]|[i] (cancel|end) (all "
                "[our] deals|everything|(our|the) deal)|(all deals are|(our|the) "
                "(deal|alliance|peace) is) (off|over|dead|finished)) ."},

    {SENSE_IDIOM,
     "(how|what) about|what if|why not @more|why (do|can|would) not|any chance "
     "[of|that]|(what|how) (do|would) you (think|say|feel|like) (about|of|to|if)|what say|what do "
     "you say|[what are] your thoughts on|thoughts on|how (would|do)|(would|do) not mind|[would] "
     "not [be] (opposed|averse) to|can not wait (to|for)|no (problem|worries)|(see no reason|do "
     "not see) why we can not|let me know if|not only|(was|am) (hope|think|wondering|plan) "
     "[if|about|of]|wondering if|wonder if|(is it|would it be) (ok|possible) [if|for|to]|do you "
     "mind if|[<that>] (would be|is) {<very>} (<good>|best|better|helpful|easier) if|appreciate "
     "[it] if|@we (you and (me|i)|me and you|the two of us)|@i my (plan|idea|intention|thought) is "
     "[to]|have got|any objection to|(ok|fine|cool|good|happy|down) with @more|[a] [big|huge] fan "
     "of|^ no (i|we) (mean|meant)|(wanted|like) to (ask|see|know) if"},
    {SENSE_CHAT,
     "good (morning|evening|game)|(good luck|best of luck|gl|have fun) [(against|with) "
     "<thirds>]|[just] (so|to let) you know|let you know|(like|as) [i|we] "
     "(said|mentioned|promised|agreed|discussed)|head up|best (regards|wishes)|thanks [you] [@past "
     "for]|(good|great|glad|nice) to (hear|meet you|know)|(peace out|rest in peace|peace of "
     "mind)|draw (a line|attention|up|them|out|back)|(my|dear|hello|hi|hey|good|old) friend|<that> "
     "(make|makes) sense|(your|their|an|a|his|another|new|only|my) [good] ally|take care|hold on"},

    {SENSE_SUPPORT, "[<helpers>] support [for|of|to|on] <route> [<by_sea>] {<using>}"},
    {SENSE_SUPPORT, "[<helpers>] support [for|of] <route> with @all (both|everything|all)"},
    {SENSE_SUPPORT, "[<helpers>] support [to] [@hold hold] [for|on|in|of] [the] <target> [[to] "
                    "hold|in place] [<using>]"},
    {SENSE_SUPPORT,
     "[<helpers>] (support @hold hold|@hold hold [support]) <whom> [(in|at) [the] $in] [<using>]"},
    {SENSE_SUPPORT, "[<helpers>] support <whom> [to] @hold hold [in|at|on] [the] $in [<using>]"},
    {SENSE_SUPPORT, "[<helpers>] @hold hold support [for|on] <target> [<using>]"},
    {SENSE_SUPPORT, "(help|back|assist) (<whom> ((into|in to|to) <dest>|[to] (take|get [into]) "
                    "<dest>|@hold (hold|keep|defend) $in)|<target> (into|-) <dest>) {<using>}"},
    {SENSE_SUPPORT,
     "(give|lend|offer) <whom> [some] support (<into> <dest>|(in|for) $in) {<using>}"},
    {SENSE_SUPPORT, "(give|lend) <target> [a|some] support [hold] [<using>]"},
    {SENSE_SUPPORT, "[<helpers>] support ((it|that|this) [move]|<whom> [there|in]) [<using>]"},
    {SENSE_SUPPORT, "(support from <unit>|<unit> support) [for] <route>"},
    {SENSE_SUPPORT, "(with|use) ((support|help) (from|of) <unit> {and <unit>}|<unit> [is] "
                    "support|@owner (your|my) (support|help)) ."},
    {SENSE_SUPPORT, "support (by|from) <unit> {and <unit>}"},
    {SENSE_CONVOY, "[<helpers>] convoy [for|of] <route> {(<using>|through <by>)}"},
    {SENSE_BOUNCE, "[a] bounce [@whom (you|me)|each other|with (you|me)] [in|at|on|over|out of] "
                   "<dest> [<using>]"},
    {SENSE_BOUNCE, "$to bounce"},
    {SENSE_MOVE, "<unit> (-|to|into) <dest> [<by_sea>]"},
    {SENSE_MOVE, "<unit> {<aux>} (<go> [<into>|in|for]|<seize>|bounce) <dest> [<by_sea>|support]"},
    {SENSE_MOVE, "<go> [from|out of] <unit> [<into>|in] <dest> [<by_sea>]"},
    {SENSE_MOVE, "(<go> [<some>] [<into>|in|for]|<seize>) <dest> [support] [<using>] [<by_sea>]"},
    {SENSE_MOVE, "<some> {<aux>} [<go>] <into> <dest>"},
    {SENSE_MOVE, "be in <dest>|^ $unit $to ."},
    {SENSE_HOLD, "<unit> {<aux>} (hold|stay [put])"},
    {SENSE_HOLD, "(hold [in|at|with]|(stay|remain|sit) [put] (in|at)) <unit>"},
    {SENSE_HOLD, "(keep|leave) <some> in [the] $unit"},

    {SENSE_DMZ, "dmz [zone] [in|on|of|for|at|over|,] <zones>"},
    {SENSE_DMZ, "dmz [between us|with (you|me)] (in|on) <zones>"},
    {SENSE_DMZ, "<zones> [as|is|be|stay|remains|remain|(should|can|will|to) (be|stay|remain)] "
                "[a|an] (dmz|neutral|empty)"},
    {SENSE_DMZ, "(keep|leave|make) <zones> [as] [a] <empty>"},
    {SENSE_DMZ, "(stay|keep) (out [of]|away from|clear of) <zones>"},
    {SENSE_DMZ, "(neither of us|nobody|no one|[we] both not|we agree not to|agree to not) [will] "
                "(move|go|enter|enters) [to|into|in] <zones>"},
    {SENSE_DMZ, "not (move|go|enter) [<into>|in] <zones> (if|as long as) you (do|will) not"},
    {SENSE_DMZ, "no (fleets|armies|units) in <zones>"},

    {SENSE_ALLIANCE,
     "(@joint (help [me|you] [to|with]|join [me|you] [in]) [<assail>]|<assail>|against [-]) "
     "<thirds> [out|down|on|off] [first] [@joint <us>]"},
    {SENSE_ALLIANCE, "@joint [the] %enemy (should|must|needs to|has to|is) [be] ((our|the) "
                     "[first|next|common] (target|enemy)|go [first|down]|die|stop) ."},
    {SENSE_ALLIANCE,
     "@joint (our [first|next|common] (target|enemy) (is|should be)|[a] common enemy in) <thirds>"},
    {SENSE_PEACE,
     "work [<very>|closely|well] <us>|ally|team up|join forces|band together|stick "
     "together|cooperate|(be|stay|remain|become|keep (it|things)) friend|not (fight|attack) each "
     "other|stop (fight|attack each other)|(help|support) each other|bury the hatchet|(end|stop) "
     "(this|the|our) war|(be on|on) (the same|your|my) side|partner up|get along|(be|stay) [good] "
     "(neighbors|neighbours)|(avoid|no) [any] [early] (conflict|war|hostilities) (between us|with "
     "you)|work (as a team|out a deal)|work something out"},
    {SENSE_PEACE,
     "(do|play|win|go far|fight|grow) [something|this|it|well] [<good>|useful|fun] [things] "
     "together|(do not want|have no (wish|desire|interest)) (to (fight|attack) you|to fight "
     ".|(a|any) (war|fight|conflict|trouble) (with you|.))"},
    {SENSE_PEACE, "@noun (peace|alliance|western triple|non [-] aggression [pact]|cease [-] fire)"},
    {SENSE_DRAW, "@noun draw"},

    {SENSE_ASK_PLANS, "what (is|are) (your|the|our) {future|next|general|opening|current} "
                      "(plan|move|intentions|thoughts|goals|strategy|ideas)|(what|where) <you_do> "
                      "(plan|do|go|head|move|think|up to|open|have in mind)|(any|have a|got a) "
                      "(plan|ideas|thoughts)|who <you_do> (attack|go after|fight)|what "
                      "(should|shall|can|do) (we|i) do|^ (plan|thoughts) ."},
    {SENSE_ASK_CLAIM,
     "who [is go to|should|will] (get|take|have) [the] $province|(can|could|may) i (have|get|keep) "
     "[the] $province|(do you want|are you (go for|after|take)|(i|we) (want|would "
     "like|need|claim)|you can have|let me have|(leave|give) me|what about|how "
     "about|(plan|thoughts) (for|on|about)|do (about|with)) [the] $province {<aside>} !and "
     ".|$province (is|should be) (mine|yours)|(are|will) you [go to|plan (to|on)] (<go> "
     "<into>|<seize>|bounce [me] [in]) [the] $province"},
    {SENSE_ASK_WHY,
     "(why (did|would|are|have|were) [not] you|what was that|how could you|^ why [not] .|^ how "
     "come|what happened) [(<go> <into>|<seize>|in|bounce [me] in) [the] $province]"},
    {SENSE_ASK_OPINION, "(what do you (think|make) (of|about)|how do you feel about|do you "
                        "trust|[have you] heard [anything|much] from|any (news|word) "
                        "(from|on|of)|are you (ally|work|friend|at peace) with) <accused> ."},
    {SENSE_ASK_DEALS, "where do we stand|what (is|are) our (deal|deals|status)|what (have|did) we "
                      "(agree|agreed)|are we [still] (ally|friend|at peace|good)|do you trust me"},
    {SENSE_ASK_HELP, "^ help .|are you a (computer|bot|robot|human|person)|who are you .|what "
                     "(do|can) you understand|how do i talk to you|what can i say"},
    {SENSE_WARNING, "(watch out for|watch|beware [of]|look out for|careful "
                    "(of|with|about)|(do|would) not trust|keep an eye on) <accused>"},
    {SENSE_WARNING,
     "<accused> {is|are|will|may|might|go to|about to|plan (to|on)|want "
     "to|probably|be|(told|tells) me [that] they|(said|says) [that] they|get|<very>|too|way} "
     "((attack|stab|betray|hit|(come|go|move|turn) (for|after|on|against)|lying to) "
     "you|big|strong|dangerous|a threat|win|solo|winning|running away|lying|a liar|<go> <into> "
     "[the] $province|<seize> [the] $province)"},
    {SENSE_CHAT, NULL},
};
