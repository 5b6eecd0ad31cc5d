#include "app/gui/model/proof.hpp"

#include "app/gui/text/text.hpp"
#include "core/results/trust.hpp"

namespace warpscope::gui {
namespace {

Proof unchecked(const QString& name, const Reading& reading, const std::string& detail = {}) {
    if (reading.running) {
        return {Tone::neutral, name, Text::tr("checking…"), Text::tr("Follows the measurement")};
    }
    QString why = translated_if_known(detail);
    if (!reading.result) {
        why = reading.origin == Origin::theory ? Text::tr("Theory only: nothing was run")
                                               : Text::tr("Nothing has been run");
    } else if (why.isEmpty()) {
        why = reading.result->status == Status::measured ? Text::tr("The result gives no reason")
                                                         : Text::tr("The run did not finish");
    }
    return {Tone::neutral, name, Text::tr("not checked"), why};
}

QString scaling_text(const ScalingCheck& check) {
    return check.verdict == Verdict::not_checked ? Text::tr("scaling not checked")
                                                 : Text::tr("2× trips, %1× time").arg(number(check.ratio, 2));
}

}  // namespace

Proof count_proof(const Reading& reading) {
    const QString name = Text::tr("Count");
    if (!reading.result) {
        return unchecked(name, reading);
    }
    const CountCheck& count = reading.result->count_check;
    const ScalingCheck& scaling = reading.result->scaling_check;
    const QString counted =
        count.verdict == Verdict::not_checked
            ? translated_if_known(count.detail)
            : Text::tr("%1 of %2 in the loop").arg(figure(count.found), number(count.asked));
    if (count.verdict == Verdict::failed) {
        return {Tone::bad, name, Text::tr("failed"),
                dotted({counted, translated_if_known(count.detail), scaling_text(scaling)})};
    }
    if (scaling.verdict == Verdict::failed) {
        return {Tone::bad, name, Text::tr("failed"), dotted({scaling_text(scaling), counted})};
    }
    if (count.verdict == Verdict::passed) {
        return {Tone::good, name, Text::tr("passed"), dotted({counted, scaling_text(scaling)})};
    }
    Proof proof = unchecked(name, reading, count.detail);
    if (scaling.verdict == Verdict::passed) {
        proof.evidence = dotted({proof.evidence, scaling_text(scaling)});
    }
    return proof;
}

Proof native_proof(const Reading& reading) {
    const QString name = Text::tr("Machine code");
    if (!reading.result || !reading.result->emulated) {
        Proof proof = unchecked(name, reading, reading.result ? reading.result->count_check.detail : "");
        if (reading.emulated()) {
            proof.evidence = dotted({Text::tr("Expected to be emulated"), proof.evidence});
        }
        return proof;
    }
    const QString became = qt(reading.result->count_check.became);
    const QString evidence = became.isEmpty() ? became : Text::tr("Became %1").arg(became);
    return reading.emulated() ? Proof{Tone::warning, name, Text::tr("emulated"), evidence}
                              : Proof{Tone::good, name, Text::tr("native"), evidence};
}

Proof output_proof(const Reading& reading) {
    const QString name = Text::tr("Result");
    if (!reading.result) {
        return unchecked(name, reading);
    }
    const OutputCheck& check = reading.result->output_check;
    switch (check.verdict) {
        case Verdict::passed:
            return {Tone::good, name, Text::tr("correct"),
                    Text::tr("All %1 values match the CPU's").arg(number(check.compared))};
        case Verdict::failed:
            return {Tone::bad, name, Text::tr("wrong"),
                    dotted({Text::tr("%1 of %2 values differ from the CPU's")
                                .arg(number(check.wrong), number(check.compared)),
                            translated_if_known(check.detail)})};
        case Verdict::not_checked:
            break;
    }
    return unchecked(name, reading, check.detail);
}

Remark caveat(const Reading& reading) {
    if (!reading.result) {
        return {};
    }
    const ProbeResult& result = *reading.result;
    if (result.status == Status::failed) {
        return {Tone::bad, Text::tr("The run failed: %1").arg(translated_if_known(result.reason))};
    }
    if (result.status == Status::unsupported) {
        return {Tone::warning, Text::tr("Not supported: %1").arg(translated_if_known(result.reason))};
    }
    if (reading.invalid()) {
        return {Tone::bad, Text::tr("Invalid: a check failed, so these figures are not to be trusted.")};
    }
    if (const auto share = reading.share(); share && share->above_peak) {
        return {Tone::warning, Text::tr("Above the theoretical peak: the peak or the measurement is wrong.")};
    }
    if (result.status == Status::cancelled) {
        return {Tone::warning, Text::tr("Stopped early: the best point may be missing.")};
    }
    if (is_disturbed(result)) {
        return {Tone::warning, Text::tr("Disturbed, as by another process: the rate is too low.")};
    }
    if (result.narrowed == true) {
        return {Tone::warning, Text::tr("Narrowed sweep: the best point may be missing.")};
    }
    if (result.emulated.value_or(false)) {
        return {
            Tone::warning,
            Text::tr(
                "Emulated: this GPU builds the form from other instructions, so it has no peak of its own.")};
    }
    return {};
}

}  // namespace warpscope::gui
