// A kernel's SASS with each instruction's share of the cycles, and the selected one explained.
#pragma once

#include <QAbstractListModel>
#include <QLabel>
#include <QTableView>

#include "core/studies/code/kernel_study.hpp"

namespace warpscope::gui {

class SassModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void set_study(std::shared_ptr<const KernelStudy> shown);
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// 0 if it has none.
    [[nodiscard]] int line_of(int row) const;
    [[nodiscard]] InstructionShare share_of(int row) const;

    std::shared_ptr<const KernelStudy> study;
    double largest_share = 0;
    /// The instructions of this line of the source are shaded.
    int marked_line = 0;

private:
    int rows_ = 0;
};

class SassPane : public QWidget {
    Q_OBJECT

public:
    SassPane();

    /// Another kernel opens at its most costly instruction.
    void show_study(const std::shared_ptr<const KernelStudy>& study);
    /// Selects the most costly instruction of this line of the source.
    void show_line(int line);
    [[nodiscard]] int line() const { return model_->marked_line; }

signals:
    /// An instruction of this line has been selected here.
    void line_chosen(int line);

private:
    /// Of the whole kernel if no line is given.
    void select_most_costly(std::optional<int> line);
    void explain(int row);

    SassModel* model_;
    QTableView* list_;
    QLabel* meaning_;
};

}  // namespace warpscope::gui
