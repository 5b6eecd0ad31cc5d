// Which page is in view, and the two rows of tabs that lead there: the pages, and the views of the first one.
#pragma once

#include <vector>

#include <QStackedWidget>
#include <QTabBar>

#include "app/gui/pages/page.hpp"

namespace warpscope::gui {

class Navigation : public QWidget {
    Q_OBJECT

public:
    /// The first of `pages` shares its tab with `further_views`. `remark` stands beside their tabs.
    Navigation(const std::vector<Page*>& pages, const std::vector<Page*>& further_views, QWidget* remark);

    /// For the header.
    [[nodiscard]] QTabBar* page_tabs() const { return page_tabs_; }
    /// The pages in the order of their tabs, and then the further views.
    [[nodiscard]] const std::vector<Page*>& all() const { return all_; }
    [[nodiscard]] Page& current() const { return *all_.at(stack_->currentIndex()); }
    /// By the name that the command line, the settings and images use. Null if there is none.
    [[nodiscard]] Page* named(const QString& name) const;
    /// Null changes nothing.
    void show_page(Page* page);
    /// On a projector, the first view needs the room of the second row.
    void set_presenting(bool presenting);

signals:
    void page_changed();

private:
    void show_tabs();

    QTabBar* page_tabs_;
    QTabBar* view_tabs_;
    QWidget* view_row_;
    QStackedWidget* stack_;
    std::vector<Page*> all_;
    /// Those that share the first tab.
    std::vector<Page*> views_;
    bool presenting_ = false;
};

}  // namespace warpscope::gui
