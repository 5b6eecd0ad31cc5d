// Makes a poster from some GPUs, and draws it.
#pragma once

#include "app/gui/export/formats.hpp"
#include "core/studies/compare/poster.hpp"

namespace warpscope::gui {

inline constexpr int longest_headline = 120;

/// "16:9", "1:1" and "4:5", in the order of PosterShape.
QStringList poster_shape_names();

struct PosterChoices {
    std::vector<const Source*> gpus;
    /// The id of a comparison's row. Empty for the summary of the cards or, per clock, for the usual data
    /// type.
    std::string row;
    bool per_second = true;
    OwnClocks clocks;
    PosterShape shape = PosterShape::square;
    /// Empty for the one that the data gives.
    QString headline;

    [[nodiscard]] bool is_of_cards() const { return row.empty() && per_second; }
    [[nodiscard]] ThroughputUnit unit() const { return per_second ? tera_ops : ThroughputUnit(); }
};

class PosterImage {
public:
    /// Throws Error where the GPUs are too many, or none has a value.
    explicit PosterImage(const PosterChoices& choices);

    [[nodiscard]] const Poster& poster() const { return poster_; }
    /// The same picture at any width. Its smallest type is 9 pixels high at a width of 390.
    [[nodiscard]] QImage image(int width) const;
    [[nodiscard]] QSize size(int width) const;
    void paint(QPainter& painter, int width) const;
    /// It opens on Compare, as this row or the summary of these GPUs.
    [[nodiscard]] std::string png(int scale = 1) const;
    [[nodiscard]] std::string markdown() const;

private:
    PosterChoices choices_;
    Comparison comparison_;
    Poster poster_;
};

}  // namespace warpscope::gui
