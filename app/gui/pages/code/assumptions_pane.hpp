// What an estimate assumes, with a field for each guess that the user can settle.
#pragma once

#include <QScrollArea>

#include "core/studies/code/kernel_study.hpp"

namespace warpscope::gui {

class AssumptionsPane : public QScrollArea {
    Q_OBJECT

public:
    AssumptionsPane();

    void show_study(const KernelStudy& study);

signals:
    void chosen(const warpscope::Choices& choices);

private:
    /// Null for a guess that cannot be settled.
    QWidget* make_field(Guess guess, const std::vector<std::uint32_t>& addresses);

    Choices choices_;
};

}  // namespace warpscope::gui
