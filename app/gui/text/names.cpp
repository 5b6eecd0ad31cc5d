#include "app/gui/text/names.hpp"

#include <map>

#include <QDateTime>
#include <QLocale>

#include "app/gui/text/text.hpp"

namespace warpscope::gui {

QString instruction_name(const Probe& probe) {
    switch (probe.family) {
        case Family::mma:
            return qt(probe.instruction + ".sync");
        case Family::tcgen05:
            return qt(probe.instruction + ".mma");
        default:
            return qt(probe.instruction);
    }
}

QString instruction_hint(const Probe& probe) {
    static const std::map<std::string, const char*> hints{
        {"wmma", QT_TRANSLATE_NOOP("Text", "one warp, portable layout")},
        {"mma", QT_TRANSLATE_NOOP("Text", "one warp")},
        {"mma.sp", QT_TRANSLATE_NOOP("Text", "one warp, sparse A")},
        {"wgmma.ss", QT_TRANSLATE_NOOP("Text", "four warps, A in shared memory")},
        {"wgmma.rs", QT_TRANSLATE_NOOP("Text", "four warps, A in registers")},
        {"wgmma.sp.ss", QT_TRANSLATE_NOOP("Text", "four warps, sparse A in shared memory")},
        {"wgmma.sp.rs", QT_TRANSLATE_NOOP("Text", "four warps, sparse A in registers")},
        {"tcgen05", QT_TRANSLATE_NOOP("Text", "one block, D in tensor memory")},
        {"fma", QT_TRANSLATE_NOOP("Text", "fused multiply-add")},
        {"add", QT_TRANSLATE_NOOP("Text", "add")},
        {"mul", QT_TRANSLATE_NOOP("Text", "multiply")},
        {"mad", QT_TRANSLATE_NOOP("Text", "integer multiply-add (IMAD)")},
        {"mad.hi", QT_TRANSLATE_NOOP("Text", "integer multiply-add, high half")},
        {"mad.wide", QT_TRANSLATE_NOOP("Text", "integer multiply-add, 64-bit result")},
        {"min", QT_TRANSLATE_NOOP("Text", "minimum")},
        {"max", QT_TRANSLATE_NOOP("Text", "maximum")},
        {"ex2", QT_TRANSLATE_NOOP("Text", "power of two")},
        {"lg2", QT_TRANSLATE_NOOP("Text", "base-two logarithm")},
        {"rcp", QT_TRANSLATE_NOOP("Text", "reciprocal")},
        {"rsqrt", QT_TRANSLATE_NOOP("Text", "reciprocal square root")},
        {"sqrt", QT_TRANSLATE_NOOP("Text", "square root")},
        {"sin", QT_TRANSLATE_NOOP("Text", "sine")},
        {"cos", QT_TRANSLATE_NOOP("Text", "cosine")},
        {"tanh", QT_TRANSLATE_NOOP("Text", "hyperbolic tangent")},
        {"xor", QT_TRANSLATE_NOOP("Text", "exclusive or")},
        {"lop3", QT_TRANSLATE_NOOP("Text", "three-input logic")},
        {"shl", QT_TRANSLATE_NOOP("Text", "shift left")},
        {"shf", QT_TRANSLATE_NOOP("Text", "funnel shift")},
        {"popc", QT_TRANSLATE_NOOP("Text", "count set bits")},
        {"clz", QT_TRANSLATE_NOOP("Text", "count leading zeros")},
        {"brev", QT_TRANSLATE_NOOP("Text", "reverse bits")},
        {"dp4a", QT_TRANSLATE_NOOP("Text", "four-way dot product")},
        {"dp2a", QT_TRANSLATE_NOOP("Text", "two-way dot product")},
        {"viaddmax", QT_TRANSLATE_NOOP("Text", "add, then maximum (DPX)")},
        {"vimax3", QT_TRANSLATE_NOOP("Text", "maximum of three (DPX)")},
        {"cvt", QT_TRANSLATE_NOOP("Text", "convert")},
        {"shfl", QT_TRANSLATE_NOOP("Text", "shuffle between lanes")}};
    const auto found = hints.find(probe.instruction);
    return found == hints.end() ? QString() : Text::tr(found->second);
}

QString probe_title(const Probe& probe) {
    const QString shape = probe.shape ? ' ' + qt(probe.shape->text()) : QString();
    return dotted({instruction_name(probe) + shape, qt(probe.type_label)});
}

QString warps_text(int warps) {
    return warps == 1 ? Text::tr("1 warp") : Text::tr("%1 warps").arg(number(warps));
}

QString chains_text(int chains) {
    return chains == 1 ? Text::tr("1 chain") : Text::tr("%1 chains").arg(number(chains));
}

QString clock_text(Megahertz clock) {
    return Text::tr("%1 MHz").arg(number(clock.value));
}

QString operands_text(OperandData operands) {
    return operands == OperandData::random ? Text::tr("random operands") : Text::tr("zero operands");
}

QString device_name(const DeviceInfo& device) {
    const QString name = qt(device.name).simplified();
    const QLatin1String maker("NVIDIA ");
    return name.startsWith(maker) ? name.mid(maker.size()) : name;
}

QString architecture_text(ComputeCapability cc) {
    const Architecture* architecture = find_architecture(cc);
    return qt(architecture != nullptr ? architecture->name + ' ' + sm_name(cc) : sm_name(cc));
}

QString device_summary(const DeviceInfo& device) {
    return dotted({device_name(device), architecture_text(device.cc),
                   device.sms > 0 ? Text::tr("%1 SMs").arg(number(device.sms)) : QString(),
                   device.driver.empty() ? QString() : Text::tr("driver %1").arg(qt(device.driver))});
}

QString proven_text(ComputeCapability cc) {
    const Architecture* architecture = find_architecture(cc);
    const QString target = qt(sm_name(cc));
    if (architecture == nullptr) {
        return Text::tr("%1 is not in WarpScope's tables").arg(target);
    }
    switch (architecture->proven) {
        case Proven::run:
            return Text::tr("%1 kernels: tested on hardware").arg(target);
        case Proven::audited:
            return Text::tr("%1 kernels: assembled and audited, not tested on hardware").arg(target);
        case Proven::assembled:
            break;
    }
    return Text::tr("%1 kernels: assembled only, not tested on hardware").arg(target);
}

QString origin_text(const Device& device) {
    if (device.origin() != Origin::recorded) {
        return device.origin() == Origin::live ? Text::tr("Live") : Text::tr("Theory only");
    }
    const QDate day = QDateTime::fromString(qt(device.results.created), Qt::ISODate).date();
    return day.isValid() ? Text::tr("Recorded %1").arg(QLocale().toString(day, Text::tr("d MMM yyyy")))
                         : Text::tr("Recorded, date unknown");
}

Tone origin_tone(Origin origin) {
    return std::array{Tone::good, Tone::accent, Tone::neutral}.at(static_cast<int>(origin));
}

QString standing_text(PeakStanding standing) {
    switch (standing) {
        case PeakStanding::documented:
            return Text::tr("documented");
        case PeakStanding::inferred:
            return Text::tr("inferred");
        case PeakStanding::measured_by_others:
            return Text::tr("third party");
        case PeakStanding::unverified:
            return Text::tr("unverified");
        case PeakStanding::sources_conflict:
            break;
    }
    return Text::tr("conflict");
}

}  // namespace warpscope::gui
