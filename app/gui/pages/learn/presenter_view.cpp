#include "app/gui/pages/learn/presenter_view.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QTime>

#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

PresenterView::PresenterView(QWidget* lessons)
    : QWidget(lessons, Qt::Window),
      title_(make_label("title")),
      clock_(make_label("question")),
      plan_(make_label("lead")),
      notes_(new ProsePane),
      next_(new PictureView("presenter_next", tr("Next slide"))) {
    setObjectName("presenter");
    setWindowTitle(tr("Presenter view"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFocusPolicy(Qt::StrongFocus);
    notes_->setObjectName("presenter_notes");
    clock_->setObjectName("presenter_clock");
    title_->setWordWrap(true);
    QPushButton* restart = make_button("presenter_restart", tr("Restart the clock"));
    restart->setFocusPolicy(Qt::NoFocus);
    next_->setFocusPolicy(Qt::NoFocus);
    setLayout(make_column({make_card(
        make_column({make_row({clock_, {plan_, 1}, restart}, 2 * gutter),
                     title_,
                     {make_row({{make_column({make_label("label", tr("Notes")), {notes_, 1}}), 1},
                                {make_column({make_label("label", tr("Next slide")), {next_, 1}}), 1}},
                               2 * gutter),
                      1}},
                    gutter, {20, 12, 20, 16}))}));
    resize(1000, 560);
    connect(restart, &QPushButton::clicked, this, &PresenterView::restart_clock);
    connect(&tick_, &QTimer::timeout, this, &PresenterView::show_time);
}

void PresenterView::show_place(const QString& title, const QStringList& notes, double planned, int whole) {
    title_->setText(title);
    plan_->setText(tr("Planned: minute %1 of %2").arg(qRound(planned)).arg(whole));
    std::vector<Paragraph> paragraphs;
    std::ranges::transform(notes, std::back_inserter(paragraphs),
                           [](const QString& note) { return Paragraph{note}; });
    notes_->show_paragraphs(paragraphs, 20);
}

void PresenterView::restart_clock() {
    elapsed_.start();
    tick_.start(500);
    show_time();
}

void PresenterView::show_time() {
    const qint64 seconds = elapsed_.elapsed() / 1000;
    clock_->setText(QString("%1:%2 · %3")
                        .arg(seconds / 60)
                        .arg(seconds % 60, 2, 10, QChar('0'))
                        .arg(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat)));
}

void PresenterView::keyPressEvent(QKeyEvent* event) {
    // While the projector is blank, the key only lifts the curtain.
    auto* curtain = parentWidget()->window()->findChild<QWidget*>("curtain");
    QCoreApplication::sendEvent(curtain != nullptr && curtain->isVisible() ? curtain : parentWidget(), event);
}

}  // namespace warpscope::gui
