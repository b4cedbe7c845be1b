//! The page. Data flows one way: `views` → `widgets` → `work` → `state` → `browser`.

mod app;
mod browser;
mod shell;
mod state;
mod views;
mod widgets;
mod wording;
mod work;

fn main() {
    console_error_panic_hook::set_once();
    shell::theme::restore();
    let root = browser::document().get_element_by_id("app").expect("index.html has the root");
    yew::Renderer::<app::App>::with_root(root).render();
}
