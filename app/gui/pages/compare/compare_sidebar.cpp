#include "app/gui/pages/compare/compare_sidebar.hpp"

#include <utility>

#include <QInputDialog>
#include <QStringLiteral>

#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"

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
        painter.setBrush(current_theme().nth_colour(place_));
        painter.drawRoundedRect(rect().adjusted(0, 2, 0, -2), 2.5, 2.5);
    }

private:
    std::size_t place_;
};

}  // namespace

CompareSidebar::CompareSidebar(ComparedGpus& gpus)
    : gpus_(&gpus),
      list_(make_scrolling(make_column({}))),
      add_(new Picker("add_gpu", tr("Add a GPU"))),
      baseline_(new Picker("baseline", tr("Baseline"))),
      unit_(make_tabs("compare_unit", {tr("Per second"), tr("Per clock per SM")})),
      measure_(make_button("measure_live", tr("Run the quick suite"), "primary")),
      evidence_(new FactSheet("compare_evidence", tr("Details"), QFormLayout::WrapAllRows)),
      explore_(make_button("open_in_explore", tr("Open in Explore"), "primary")) {
    setObjectName("sidebar");
    setProperty("role", "card");
    list_->setObjectName("compared_gpus");
    list_->setAccessibleName(tr("GPUs"));
    add_->setPlaceholderText(tr("Add a GPU…"));
    unit_->setAccessibleName(tr("Unit"));
    unit_->setTabToolTip(0, tr("compares cards"));
    unit_->setTabToolTip(1, tr("compares architectures"));
    QPushButton* clear = make_button("clear_gpus", tr("Remove all"), "quiet");
    QPushButton* back = make_button("close_evidence", tr("← Back to the GPUs"), "quiet");
    const QMargins margins(16, 12, 16, 14);
    for (QLayout* contents : {make_column({make_row({{make_label("label", tr("GPUs")), 1}, clear}),
                                           add_,
                                           {list_, 1},
                                           measure_,
                                           make_buddy(tr("Ratios to"), baseline_),
                                           baseline_,

                                           unit_},
                                          6, margins),
                              make_column({back, {evidence_, 1}, explore_}, 6, margins)}) {
        widget(addWidget(new QWidget))->setLayout(contents);
    }
    // The page opens with the focus on its first control, where a stray Space must do no harm.
    setTabOrder(add_, clear);
    connect(clear, &QPushButton::clicked, gpus_, &ComparedGpus::clear);
    add_->make_searchable(Text::tr("Type to search: 4090, laptop, Ada…"));
    connect(add_, &Picker::picked, gpus_, &ComparedGpus::add);
    connect(baseline_, &Picker::picked, this, [this](const QString& key) {
        gpus_->set_baseline(key == "none" ? std::nullopt : std::optional<std::size_t>(key.toUInt()));
    });
    connect(back, &QPushButton::clicked, this, &CompareSidebar::close_evidence);
    connect(explore_, &QPushButton::clicked, this, &CompareSidebar::explore_clicked);
}

QPushButton* CompareSidebar::make_clock_button(const ComparedGpu& gpu) {
    const DeviceInfo& device = gpu.source.device();
    const std::optional<Megahertz> shown = gpu.own_clock ? gpu.own_clock : device.max_sm_mhz;
    QPushButton* button =
        make_button("own_clock", shown ? translated(clock_text(*shown)) : tr("Clock…"), "link");
    button->setToolTip(tr("Give this GPU your own clock"));
    connect(button, &QPushButton::clicked, this, [this, device, shown] {
        const QString listed = device.max_sm_mhz
                                   ? tr("It is listed at %1.").arg(translated(clock_text(*device.max_sm_mhz)))
                                   : QString();
        bool is_given = false;
        const double mhz = QInputDialog::getInt(
            this, qt(device.name), tr("The clock of your GPU, in MHz.") + ' ' + listed,
            qRound(value_of(shown).value_or(0)), lowest_own_clock, highest_own_clock, 15, &is_given);
        if (is_given) {
            OwnClocks clocks = gpus_->clocks();
            clocks[device.name] = {mhz};
            if (value_of(device.max_sm_mhz) == mhz) {
                clocks.erase(device.name);
            }
            gpus_->set_clocks(std::move(clocks));
        }
    });
    return button;
}

QWidget* CompareSidebar::make_entry(const ComparedGpu& gpu, std::size_t place) {
    auto* name = new ElidedLabel("");
    name->show_text(translated(gpu.label));
    auto* origin = new ElidedLabel("note");
    origin->show_text(translated(
        dotted({sm_name(gpu.source.device().cc),
                gpu.source.file.empty() ? gpu.source.origin_text() : gpu.source.file.filename().string()})));
    QPushButton* remove = make_button("remove_gpu", QStringLiteral("×"), "quiet");
    remove->setAccessibleName(tr("Remove %1").arg(name->text()));
    remove->setToolTip(plain_tooltip(remove->accessibleName()));
    connect(remove, &QPushButton::clicked, this, [this, place] { gpus_->remove(place); });
    auto* entry = new QWidget;
    QBoxLayout* details = make_row({{origin, 1}}, 0);
    if (gpu.source.origin == Origin::theory && is_per_second()) {
        details->addWidget(make_clock_button(gpu));
    }
    QBoxLayout* words = make_column({name, details}, 0);
    entry->setLayout(make_row({new GpuSwatch(place), {words, 1}, remove}, 6));
    return entry;
}

void CompareSidebar::show_gpus(const Comparison& comparison) {
    std::vector<PickerEntry> baselines;
    QStringList shown{QString::number(unit_->currentIndex())};
    for (const auto& [label, source, facts, own_clock] : comparison.gpus) {
        baselines.push_back(
            {QString::number(baselines.size()), translated(label), translated(source.origin_word())});
        shown << translated(
            dotted({label, source.device().cc.text(), source.origin_text(), source.file.string()}));
    }
    baselines.push_back({"none", tr("No ratios")});
    baseline_->show_entries(baselines, comparison.baseline ? QString::number(*comparison.baseline) : "none");
    add_->show_entries(gpus_->candidates(), "none");
    if (std::exchange(listed_, shown) != shown) {
        // The old sheet may hold the button that is being clicked, so it goes later.
        list_->takeWidget()->deleteLater();
        auto* sheet = new QWidget;
        QBoxLayout* column = make_column({}, 7);
        sheet->setProperty("role", "sheet");
        sheet->setLayout(column);
        list_->setWidget(sheet);
        for (std::size_t place = 0; place < comparison.gpus.size(); ++place) {
            column->addWidget(make_entry(comparison.gpus[place], place));
        }
        column->addStretch();
    }
}

void CompareSidebar::show_evidence(const Facts& facts, bool opens_in_explore) {
    explore_->setVisible(opens_in_explore);
    evidence_->show_facts(facts);
    setCurrentIndex(1);
}

}  // namespace warpscope::gui
