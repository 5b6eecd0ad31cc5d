#include "app/gui/shell/navigation.hpp"

#include <algorithm>

#include <QBoxLayout>

#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

Navigation::Navigation(const std::vector<Page*>& pages, const std::vector<Page*>& further_views,
                       QWidget* remark)
    : page_tabs_(new QTabBar),
      view_tabs_(make_tabs("explore_views", {tr("One instruction")})),
      view_row_(new QWidget),
      stack_(new QStackedWidget),
      all_(pages),
      views_{pages.front()} {
    page_tabs_->setObjectName("pages");
    page_tabs_->setAccessibleName(tr("Pages"));
    page_tabs_->setFocusPolicy(Qt::TabFocus);
    for (Page* page : pages) {
        page_tabs_->addTab(page->windowTitle());
        stack_->addWidget(page);
    }
    for (Page* view : further_views) {
        view_tabs_->addTab(view->windowTitle());
        stack_->addWidget(view);
        views_.push_back(view);
        all_.push_back(view);
    }
    view_row_->setLayout(make_row({view_tabs_, {remark, 1}}, gutter));
    setLayout(make_column({view_row_, {stack_, 1}}, 6));

    connect(page_tabs_, &QTabBar::currentChanged, this, [this](int tab) { show_page(all_.at(tab)); });
    connect(view_tabs_, &QTabBar::currentChanged, this, [this](int tab) { show_page(views_.at(tab)); });
}

Page* Navigation::named(const QString& name) const {
    const auto found = std::ranges::find(all_, name, &Page::objectName);
    return found == all_.end() ? nullptr : *found;
}

void Navigation::show_page(Page* page) {
    if (page != nullptr && page != &current()) {
        stack_->setCurrentWidget(page);
        show_tabs();
        emit page_changed();
    }
}

void Navigation::set_presenting(bool presenting) {
    presenting_ = presenting;
    show_tabs();
}

void Navigation::show_tabs() {
    const QSignalBlocker quiet_pages(page_tabs_);
    const QSignalBlocker quiet_views(view_tabs_);
    const auto view = static_cast<int>(std::ranges::find(views_, &current()) - views_.begin());
    const bool is_view = view < view_tabs_->count();
    page_tabs_->setCurrentIndex(is_view ? 0 : stack_->currentIndex());
    view_tabs_->setCurrentIndex(is_view ? view : 0);
    view_row_->setVisible(is_view && (view > 0 || !presenting_));
}

}  // namespace warpscope::gui
