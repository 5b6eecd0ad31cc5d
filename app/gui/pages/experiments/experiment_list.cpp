#include "app/gui/pages/experiments/experiment_list.hpp"

#include <QListView>
#include <QListWidgetItem>
#include <QStyledItemDelegate>

#include "app/gui/pages/experiments/product_view.hpp"
#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "core/studies/experiments/registry.hpp"

namespace warpscope::gui {
namespace {

class QuestionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const Theme& theme = current_theme();
        const QRect room(0, 0, option.widget->width() - theme.px(24), 0);
        const QRect question = QFontMetrics(theme.font(12, QFont::Medium))
                                   .boundingRect(room, Qt::TextWordWrap, index.data().toString());
        return {room.width(), question.height() + theme.px(14)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = current_theme();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            const QColor wash = chosen ? theme.tint(theme.accent) : theme.tint(theme.muted, 0.06F);
            draw_card(*painter, option.rect, wash,
                      chosen && option.state.testFlag(QStyle::State_HasFocus) ? theme.accent : wash);
        }
        painter->setFont(theme.font(12, QFont::Medium));
        painter->setPen(chosen ? theme.accent : theme.text);
        painter->drawText(QRect(option.rect.left() + theme.px(8), option.rect.top(),
                                option.widget->width() - theme.px(24), option.rect.height()),
                          Qt::TextWordWrap | Qt::AlignVCenter, index.data().toString());
    }
};

/// The list is longer than a small window, and a banner can take more of its room.
class ExperimentList : public QListWidget {
protected:
    void resizeEvent(QResizeEvent* event) override {
        QListWidget::resizeEvent(event);
        doItemsLayout();
        scrollToItem(currentItem());
    }
};

}  // namespace

int product_row() {
    return static_cast<int>(find_experiment("roofline") - all_experiments().data());
}

QListWidget* make_experiment_list() {
    auto* list = new ExperimentList;
    list->setObjectName("experiment_list");
    list->setAccessibleName(Text::tr("Experiments"));
    list->setFrameShape(QFrame::NoFrame);
    list->setItemDelegate(new QuestionDelegate(list));
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAttribute(Qt::WA_Hover);
    for (const Experiment& experiment : all_experiments()) {
        const bool is_product = list->count() == product_row();
        auto* item =
            new QListWidgetItem(translated(is_product ? ProductView::question() : experiment.question), list);
        // The manual and the command line use this name.
        item->setToolTip(translated(is_product ? ProductView::title() : experiment.title));
    }
    return list;
}

}  // namespace warpscope::gui
