#include "app/gui/compare/cell_text.hpp"

#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "core/measure/recorded_backend.hpp"

namespace warpscope::gui {

QString origin_tag(const ComparedGpu& gpu) {
    return translated(origin_word(gpu.provenance, gpu.from));
}

QString origin_line(const ComparedGpu& gpu) {
    switch (gpu.provenance) {
        case Provenance::live:
            return Text::tr("Live");
        case Provenance::bundled:
            return origin_text({.backend = std::make_shared<RecordedBackend>(ResultSet{}),
                                .results = {.created = gpu.created}});
        case Provenance::file:
            return Text::tr("File %1").arg(qt(gpu.from));
        case Provenance::published:
            return Text::tr("Published by %1").arg(qt(gpu.from));
        case Provenance::theory:
            break;
    }
    return Text::tr("Theory only");
}

QString ratio_text(const ComparedCell& cell) {
    if (!cell.ratio) {
        return {};
    }
    return number(*cell.ratio, *cell.ratio < 0.1 ? 3 : 1 + static_cast<int>(*cell.ratio < 10)) + u'×';
}

QString share_text(const ComparedCell& cell) {
    return cell.share && !cell.invalid ? percent(cell.share->percent, 0) : QString();
}

QString marks_text(const ComparedCell& cell) {
    QStringList marks;
    std::ranges::transform(cell.marks(), std::back_inserter(marks), translated);
    return marks.join(", ");
}

std::optional<Tone> cell_tone(const ComparedCell& cell) {
    if (!cell.value || cell.marks().empty()) {
        return std::nullopt;
    }
    return cell.invalid ? Tone::bad : Tone::warning;
}

QString way_text(const ComparedRow& row, const ComparedCell& cell) {
    if (row.type == nullptr || cell.probe == nullptr || !cell.value) {
        return {};
    }
    const QString family = qt(cell.probe->instruction).section('.', 0, cell.probe->sparse ? 1 : 0);
    return cell.probe->is_block_scaled() ? Text::tr("scaled %1").arg(family) : family;
}

QString cell_caption(const Comparison& comparison, std::size_t row, std::size_t column) {
    const ComparedCell& cell = comparison.rows[row].cells[column];
    const bool with_clock = cell.clock && comparison.unit.basis == RateBasis::per_second;
    const QString origin = origin_tag(comparison.gpus[column]);
    return cell.value ? dotted({origin, marks_text(cell), way_text(comparison.rows[row], cell),
                                with_clock ? clock_text(*cell.clock) : QString()})
                      : dotted({origin, translated(cell.why_blank)});
}

QString cell_description(const Comparison& comparison, std::size_t row, std::size_t column) {
    constexpr qsizetype longest_line = 200;
    const ComparedRow& line = comparison.rows[row];
    const ComparedCell& cell = line.cells[column];
    const ComparedGpu& gpu = comparison.gpus[column];
    QStringList lines{qt(gpu.label), origin_line(gpu)};
    if (!cell.value) {
        lines << translated(line.title()) << translated(cell.why_blank);
    } else {
        lines << (cell.probe != nullptr ? probe_title(*cell.probe) : qt(line.id))
              << dotted({figure(cell.value) + ' ' + translated(line.unit), marks_text(cell)});
    }
    if (cell.share) {
        lines << Text::tr("%1 of the peak of %2").arg(percent(cell.share->percent), figure(cell.peak));
    }
    if (cell.ratio && comparison.baseline) {
        const ComparedGpu& base = comparison.gpus[*comparison.baseline];
        lines << Text::tr("%1 %2 (%3)").arg(ratio_text(cell), qt(base.label), origin_tag(base));
    }
    for (QString& text : lines) {
        text.truncate(longest_line);
    }
    return lines.join('\n');
}

}  // namespace warpscope::gui
