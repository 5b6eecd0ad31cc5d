#include "app/gui/export/poster_dialog.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QScreen>

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/text/text.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/catalog.hpp"

namespace warpscope::gui {

PosterDialog::PosterDialog(const Workspace& workspace, PosterChoices choices, QWidget* parent)
    : QDialog(parent),
      workspace_(&workspace),
      choices_(std::move(choices)),
      shapes_(make_tabs("poster_shape", poster_shape_names())),
      headline_(new QLineEdit),
      subject_(new Picker("poster_subject", tr("Subject"))),
      unit_(new Picker("poster_unit", tr("Unit"))),
      gpus_(new QListWidget),
      add_(new Picker("poster_add_gpu", tr("Add a GPU"))),
      preview_(make_label("note")),
      status_(make_label("note")) {
    setWindowTitle(tr("Poster"));
    resize(QSize(current_theme().px(1040), current_theme().px(620))
               .boundedTo(screen()->availableSize().shrunkBy({0, 40, 0, 0})));
    headline_->setObjectName("poster_headline");
    headline_->setMaxLength(longest_headline);
    headline_->setToolTip(tr("Clear it to go back to the headline that the data gives."));
    gpus_->setObjectName("poster_gpus");
    gpus_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    preview_->setObjectName("poster_preview");
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setWordWrap(true);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    status_->setObjectName("poster_status");
    unit_->show_entries({{"second", tr("Per second"), tr("compares cards")},
                         {"clock", tr("Per clock per SM"), tr("compares architectures")}},
                        choices_.per_second ? "second" : "clock");
    add_->setPlaceholderText(tr("Add a GPU…"));
    add_->make_searchable(Text::tr("Type to search: 4090, laptop, Ada…"));
    add_->show_entries(source_entries(workspace,
                                      [](const Source& gpu) {
                                          return gpu.origin != Origin::live || !gpu.results.results.empty();
                                      }),
                       "none");
    for (const Source* gpu : choices_.gpus) {
        list_gpu(gpu, listed_.size() < most_poster_gpus);
    }
    list_subjects();
    shapes_->setCurrentIndex(static_cast<int>(choices_.shape));

    auto* side = new QWidget;
    side->setFixedWidth(current_theme().px(290));
    side->setLayout(make_column({shapes_,
                                 make_buddy(tr("&Compare"), subject_),
                                 subject_,
                                 unit_,
                                 make_buddy(tr("&GPUs"), gpus_),
                                 {gpus_, 1},
                                 add_},
                                6));
    setLayout(make_column(
        {make_row({{make_column(
                        {make_row({make_buddy(tr("&Headline"), headline_), {headline_, 1}}), {preview_, 1}},
                        gutter),
                    1},
                   side},
                  gutter),
         make_buttons()},
        gutter, {gutter, gutter, gutter, gutter}));

    connect(shapes_, &QTabBar::currentChanged, this, &PosterDialog::update_poster);
    connect(subject_, &Picker::picked, this, &PosterDialog::update_poster);
    connect(unit_, &Picker::picked, this, &PosterDialog::update_poster);
    connect(gpus_, &QListWidget::itemChanged, this, &PosterDialog::update_poster);
    connect(headline_, &QLineEdit::textEdited, this, [this](const QString& text) {
        choices_.headline = text;
        update_poster();
    });
    connect(add_, &Picker::picked, this, [this](const QString& key) {
        list_gpu(&workspace_->sources().at(key.toInt()), true);
        add_->show_key("none");
        update_poster();
    });
    update_poster();
}

QLayout* PosterDialog::make_buttons() {
    QBoxLayout* row = make_row({{status_, 1}});
    const auto add = [&](const char* name, const QString& text, const char* role,
                         const std::function<void()>& action) {
        row->addWidget(buttons_.emplace_back(make_button(name, text, role)));
        buttons_.back()->setAutoDefault(false);
        connect(buttons_.back(), &QPushButton::clicked, this, action);
    };
    add("poster_alt_text", tr("Copy &alt text"), "", [this] {
        QGuiApplication::clipboard()->setText(translated(poster_.value().poster().alt_text()));
        status_->setText(tr("Copied the alt text"));
    });
    add("poster_markdown", tr("Copy as &Markdown"), "", [this] {
        QGuiApplication::clipboard()->setText(qt(poster_.value().markdown()));
        status_->setText(tr("Copied the table"));
    });
    add("poster_save", tr("&Save…"), "", [this] { emit save_wanted(); });
    add("poster_copy", tr("Copy the &image"), "primary", [this] {
        copy_to_clipboard(poster_.value().png(), ExportFormat::png);
        status_->setText(tr("Copied the image"));
    });
    buttons_.back()->setDefault(true);
    return row;
}

void PosterDialog::list_gpu(const Source* gpu, bool is_chosen) {
    const auto row = static_cast<int>(std::ranges::find(listed_, gpu) - listed_.begin());
    const QSignalBlocker quiet(gpus_);
    if (row == gpus_->count()) {
        listed_.push_back(gpu);
        gpus_->addItem(translated(Message::tr("%1 (%2)").with(
            dotted({gpu->results.label, device_name(gpu->device())}), gpu->origin_word())));
    }
    gpus_->item(row)->setCheckState(is_chosen ? Qt::Checked : Qt::Unchecked);
}

void PosterDialog::list_subjects() {
    std::vector<PickerEntry> entries{{"summary", tr("Summary")}};
    if (!choices_.row.empty() && !choices_.row.starts_with(type_rows)) {
        const ProbeRef probe = Catalog::built_in().find(choices_.row);
        entries.push_back({qt(choices_.row),
                           qt(probe ? probe->title() : choices_.row),
                           {},
                           true,
                           tr("The same instruction")});
    }
    for (const WorkType& type : work_types()) {
        entries.push_back(
            {qt(type_row_id(type.key)), qt(type.label), {}, true, tr("Each GPU's fastest instruction for")});
    }
    subject_->show_entries(entries, choices_.row.empty() ? "summary" : qt(choices_.row));
}

void PosterDialog::update_poster() {
    choices_.gpus.clear();
    for (int row = 0; row < gpus_->count(); ++row) {
        choices_.gpus.insert(choices_.gpus.end(), gpus_->item(row)->checkState() == Qt::Checked ? 1 : 0,
                             listed_.at(row));
    }
    choices_.row = subject_->key() == "summary" ? "" : subject_->key().toStdString();
    choices_.per_second = unit_->key() == "second";
    choices_.shape = static_cast<PosterShape>(shapes_->currentIndex());
    status_->clear();
    try {
        poster_ = EstimateJob::result_of([this] { return PosterImage(choices_); });
        const QString headline = translated(poster_->poster().headline);
        headline_->setPlaceholderText(headline);
        // While the user is clearing the field, it must stay clear.
        if (choices_.headline.isEmpty() && sender() != headline_) {
            headline_->setText(headline);
        }
        preview_->setAccessibleName(translated(poster_->poster().alt_text()));
    } catch (const Error& error) {
        poster_.reset();
        preview_->setText(translated(error.message()));
    }
    for (QPushButton* button : buttons_) {
        button->setEnabled(poster_.has_value());
    }
    show_preview();
}

void PosterDialog::show_preview() {
    if (poster_) {
        const QImage whole = poster_->image(1200);
        QPixmap fitted = QPixmap::fromImage(whole.scaled(preview_->size() * devicePixelRatioF(),
                                                         Qt::KeepAspectRatio, Qt::SmoothTransformation));
        fitted.setDevicePixelRatio(devicePixelRatioF());
        preview_->setPixmap(fitted);
    }
}

}  // namespace warpscope::gui
