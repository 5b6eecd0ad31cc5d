#include "app/gui/compare/compare_sidebar.hpp"

#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/gui/compare/roster.hpp"
#include "app/gui/picture/picture.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

class GpuSwatch : public QWidget {
public:
    explicit GpuSwatch(std::size_t place) : place_(place) { setFixedWidth(5); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(nth_colour(theme(), place_));
        painter.drawRoundedRect(rect().adjusted(0, 2, 0, -2), 2.5, 2.5);
    }

private:
    std::size_t place_;
};

QVBoxLayout* side_column(QWidget* side) {
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(6);
    return column;
}

QScrollArea* make_scrolling(const char* name, const QString& accessible_name) {
    auto* area = new QScrollArea;
    area->setObjectName(name);
    area->setAccessibleName(accessible_name);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

/// Replaces what the area shows. The old sheet may hold the button that is being clicked, so it goes later.
QVBoxLayout* new_sheet(QScrollArea& area, int spacing) {
    if (QWidget* old = area.takeWidget()) {
        old->deleteLater();
    }
    auto* sheet = new QWidget;
    sheet->setProperty("role", "sheet");
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    area.setWidget(sheet);
    return column;
}

}  // namespace

CompareSidebar::CompareSidebar(Roster& roster)
    : roster_(&roster),
      list_(make_scrolling("roster", tr("GPUs"))),
      add_(new Picker("add_gpu", tr("Add a GPU"))),
      baseline_(new Picker("baseline", tr("Baseline"))),
      unit_(new Picker("compare_unit", tr("Unit"))),
      measure_(make_button("measure_live", tr("Run the quick suite"), "primary")),
      evidence_(make_scrolling("compare_evidence", tr("Evidence"))),
      explore_(make_button("open_in_explore", tr("Open in Explore"), "primary")) {
    setObjectName("sidebar");
    setProperty("role", "card");
    addWidget(make_roster_side());
    addWidget(make_evidence_side());
}

QWidget* CompareSidebar::make_roster_side() {
    add_->setPlaceholderText(tr("Add a GPU…"));
    unit_->show_entries({{"clock", tr("Per clock per SM"), tr("architecture against architecture")},
                         {"second", tr("Per second"), tr("card against card")}},
                        "clock");
    QPushButton* clear = make_button("clear_gpus", tr("Remove all"), "quiet");
    connect(clear, &QPushButton::clicked, roster_, &Roster::clear);
    connect(add_, &Picker::picked, roster_, &Roster::add);
    connect(baseline_, &Picker::picked, this, [this](const QString& key) {
        roster_->set_baseline(key == "none" ? std::nullopt : std::optional<std::size_t>(key.toUInt()));
    });

    auto* side = new QWidget;
    QVBoxLayout* column = side_column(side);
    // First, since the page opens with the focus on the control added first, where a stray Space must do no
    // harm.
    column->addWidget(add_);
    auto* heading = new QHBoxLayout;
    column->insertLayout(0, heading);
    heading->addWidget(make_label("label", tr("GPUs")), 1);
    heading->addWidget(clear);
    column->addSpacing(2);
    column->addWidget(list_, 1);
    column->addWidget(measure_);
    for (const auto& [text, picker] :
         {std::pair(tr("Ratios to"), baseline_), std::pair(tr("Show as"), unit_)}) {
        column->addWidget(make_label("label", text));
        column->addWidget(picker);
    }
    return side;
}

QWidget* CompareSidebar::make_evidence_side() {
    QPushButton* back = make_button("close_evidence", tr("← Back to the GPUs"), "quiet");
    connect(back, &QPushButton::clicked, this, &CompareSidebar::close_evidence);
    connect(explore_, &QPushButton::clicked, this, &CompareSidebar::explore_clicked);
    auto* side = new QWidget;
    QVBoxLayout* column = side_column(side);
    column->addWidget(back);
    column->addWidget(evidence_, 1);
    column->addWidget(explore_);
    return side;
}

QWidget* CompareSidebar::make_entry(const ComparedGpu& gpu, std::size_t place) {
    auto* name = new ElidedLabel("");
    name->show_text(qt(gpu.label));
    auto* origin = new ElidedLabel("note");
    origin->show_text(dotted({qt(sm_name(gpu.device.cc)), origin_line(gpu)}));
    QPushButton* remove = make_button("remove_gpu", QStringLiteral("×"), "quiet");
    remove->setAccessibleName(tr("Remove %1").arg(name->text()));
    remove->setToolTip(plain_tooltip(remove->accessibleName()));
    connect(remove, &QPushButton::clicked, this, [this, place] { roster_->remove(place); });
    auto* entry = new QWidget;
    auto* grid = new QGridLayout(entry);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(9);
    grid->setVerticalSpacing(0);
    grid->addWidget(new GpuSwatch(place), 0, 0, 2, 1);
    grid->addWidget(name, 0, 1);
    grid->addWidget(origin, 1, 1);
    grid->addWidget(remove, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    return entry;
}

void CompareSidebar::show_gpus(const Comparison& comparison) {
    std::vector<PickerEntry> baselines;
    QStringList listed;
    for (const ComparedGpu& gpu : comparison.gpus) {
        baselines.push_back({QString::number(baselines.size()), qt(gpu.label).simplified(), origin_tag(gpu)});
        listed << qt(gpu.label + gpu.device.cc.text()) + origin_line(gpu);
    }
    baselines.push_back({"none", tr("No ratios")});
    baseline_->show_entries(baselines, comparison.baseline ? QString::number(*comparison.baseline) : "none");
    add_->show_entries(roster_->candidates(), "none");
    if (std::exchange(listed_, listed) != listed) {
        QVBoxLayout* column = new_sheet(*list_, 7);
        for (std::size_t place = 0; place < comparison.gpus.size(); ++place) {
            column->addWidget(make_entry(comparison.gpus[place], place));
        }
        column->addStretch();
    }
}

void CompareSidebar::show_evidence(const Facts& facts, bool opens_in_explore) {
    constexpr qsizetype longest_text = 400;
    explore_->setVisible(opens_in_explore);
    setCurrentIndex(1);
    if (std::exchange(facts_, facts) == facts) {
        return;
    }
    QVBoxLayout* column = new_sheet(*evidence_, 1);
    for (const auto& [name, value] : facts) {
        if (value.isEmpty()) {
            continue;
        }
        for (QLabel* label :
             {make_label("label", name.left(longest_text)), make_label("", value.left(longest_text))}) {
            label->setWordWrap(true);
            label->setMinimumWidth(1);
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            column->addWidget(label);
        }
        column->addSpacing(7);
    }
    column->addStretch();
}

}  // namespace warpscope::gui
