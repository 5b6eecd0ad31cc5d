#include "app/gui/experiments/experiment_list.hpp"

#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "core/experiments/experiment.hpp"

namespace warpscope::gui {
namespace {

class QuestionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const Theme& look = theme();
        const QRect room(0, 0, option.widget->width() - look.px(30), 0);
        const QRect question =
            QFontMetrics(look.font(12)).boundingRect(room, Qt::TextWordWrap, question_of(index));
        return {room.width(), question.height() + look.px(33)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& look = theme();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen || option.state.testFlag(QStyle::State_MouseOver)) {
            const QColor wash = chosen ? look.tint(look.accent) : look.tint(look.muted, 0.06F);
            draw_card(*painter, option.rect, wash,
                      chosen && option.state.testFlag(QStyle::State_HasFocus) ? look.accent : wash);
        }
        const QRect box(option.rect.left() + look.px(10), option.rect.top() + look.px(7),
                        option.widget->width() - look.px(30), look.px(17));
        draw_line(*painter, box, index.data().toString(), look.font(13, QFont::DemiBold),
                  chosen ? look.accent : look.text);
        painter->setFont(look.font(12));
        painter->setPen(look.muted);
        painter->drawText(
            QRect(box.left(), box.bottom() + 1, box.width(), option.rect.bottom() - box.bottom()),
            Qt::TextWordWrap, question_of(index));
    }

private:
    static QString question_of(const QModelIndex& index) {
        return index.data(Qt::AccessibleDescriptionRole).toString();
    }
};

}  // namespace

QListWidget* make_experiment_list() {
    auto* list = new QListWidget;
    list->setObjectName("experiment_list");
    list->setAccessibleName(Text::tr("Experiments"));
    list->setFrameShape(QFrame::NoFrame);
    list->setItemDelegate(new QuestionDelegate(list));
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAttribute(Qt::WA_Hover);
    for (const ExperimentInfo& info : experiment_infos()) {
        auto* item = new QListWidgetItem(translated(info.title), list);
        item->setData(Qt::AccessibleDescriptionRole, translated(info.question));
    }
    return list;
}

}  // namespace warpscope::gui
