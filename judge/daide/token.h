/* The 16-bit words of DAIDE, named and numbered as in its Message Syntax document (2010). */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef uint16_t DaideToken;

/* clang-format off */
#define DAIDE_KEYWORDS(X) \
    X(AMY, 0x4200) X(FLT, 0x4201) \
    X(CTO, 0x4320) X(CVY, 0x4321) X(HLD, 0x4322) X(MTO, 0x4323) X(SUP, 0x4324) \
    X(VIA, 0x4325) X(DSB, 0x4340) X(RTO, 0x4341) X(BLD, 0x4380) X(REM, 0x4381) \
    X(WVE, 0x4382) \
    X(MBV, 0x4400) X(BPR, 0x4401) X(CST, 0x4402) X(ESC, 0x4403) X(FAR, 0x4404) \
    X(HSC, 0x4405) X(NAS, 0x4406) X(NMB, 0x4407) X(NMR, 0x4408) X(NRN, 0x4409) \
    X(NRS, 0x440A) X(NSA, 0x440B) X(NSC, 0x440C) X(NSF, 0x440D) X(NSP, 0x440E) \
    X(NSU, 0x4410) X(NVR, 0x4411) X(NYU, 0x4412) X(YSC, 0x4413) \
    X(SUC, 0x4500) X(BNC, 0x4501) X(CUT, 0x4502) X(DSR, 0x4503) X(FLD, 0x4504) \
    X(NSO, 0x4505) X(RET, 0x4506) \
    X(NCS, 0x4600) X(NEC, 0x4602) X(ECS, 0x4604) X(SEC, 0x4606) X(SCS, 0x4608) \
    X(SWC, 0x460A) X(WCS, 0x460C) X(NWC, 0x460E) \
    X(SPR, 0x4700) X(SUM, 0x4701) X(FAL, 0x4702) X(AUT, 0x4703) X(WIN, 0x4704) \
    X(CCD, 0x4800) X(DRW, 0x4801) X(FRM, 0x4802) X(GOF, 0x4803) X(HLO, 0x4804) \
    X(HST, 0x4805) X(HUH, 0x4806) X(IAM, 0x4807) X(LOD, 0x4808) X(MAP, 0x4809) \
    X(MDF, 0x480A) X(MIS, 0x480B) X(NME, 0x480C) X(NOT, 0x480D) X(NOW, 0x480E) \
    X(OBS, 0x480F) X(OFF, 0x4810) X(ORD, 0x4811) X(OUT, 0x4812) X(PRN, 0x4813) \
    X(REJ, 0x4814) X(SCO, 0x4815) X(SLO, 0x4816) X(SND, 0x4817) X(SUB, 0x4818) \
    X(SVE, 0x4819) X(THX, 0x481A) X(TME, 0x481B) X(YES, 0x481C) X(ADM, 0x481D) \
    X(SMR, 0x481E) \
    X(AOA, 0x4900) X(BTL, 0x4901) X(ERR, 0x4902) X(LVL, 0x4903) X(MRT, 0x4904) \
    X(MTL, 0x4905) X(NPB, 0x4906) X(NPR, 0x4907) X(PDA, 0x4908) X(PTL, 0x4909) \
    X(RTL, 0x490A) X(UNO, 0x490B) X(DSD, 0x490D) \
    X(ALY, 0x4A00) X(AND, 0x4A01) X(BWX, 0x4A02) X(DMZ, 0x4A03) X(ELS, 0x4A04) \
    X(EXP, 0x4A05) X(FCT, 0x4A06) X(FOR, 0x4A07) X(FWD, 0x4A08) X(HOW, 0x4A09) \
    X(IDK, 0x4A0A) X(IFF, 0x4A0B) X(INS, 0x4A0C) X(OCC, 0x4A0E) X(ORR, 0x4A0F) \
    X(PCE, 0x4A10) X(POB, 0x4A11) X(PRP, 0x4A13) X(QRY, 0x4A14) X(SCD, 0x4A15) \
    X(SRY, 0x4A16) X(SUG, 0x4A17) X(THK, 0x4A18) X(THN, 0x4A19) X(TRY, 0x4A1A) \
    X(VSS, 0x4A1C) X(WHT, 0x4A1D) X(WHY, 0x4A1E) X(XDO, 0x4A1F) X(XOY, 0x4A20) \
    X(YDO, 0x4A21) X(CHO, 0x4A22) X(BCC, 0x4A23) X(UNT, 0x4A24) X(NAR, 0x4A25) \
    X(CCL, 0x4A26)
/* clang-format on */

#define DAIDE_ENUMERATOR(name, code) name = (code),
enum { BRA = 0x4000, KET = 0x4001, DAIDE_KEYWORDS(DAIDE_ENUMERATOR) };

/* The other tokens hold a value in their low byte, or in 14 bits for an integer. */
enum {
    POWER_TOKENS = 0x4100,
    LETTER_TOKENS = 0x4B00,
    INLAND_TOKENS = 0x5000,
    SEA_TOKENS = 0x5200,
    COASTAL_TOKENS = 0x5400,
    SPLIT_COAST_TOKENS = 0x5600,
    CENTER_TOKEN_FLAG = 0x0100,
    MOST_TOKEN_INTEGER = 8191,
};

bool token_is_integer(DaideToken token);
bool token_is_letter(DaideToken token);
bool token_is_power(DaideToken token);
bool token_is_province(DaideToken token);

/* A number past what 14 bits hold becomes the nearest that they do. */
DaideToken token_from_integer(int64_t number);
int token_integer(DaideToken token);

/* "SUB" for SUB; NULL for a token that is no keyword. And the way back, with 0 for none. */
const char *keyword_name(DaideToken token);
DaideToken keyword_named(const char *name);
