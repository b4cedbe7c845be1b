//! Moving between projects, by the address or otherwise. None of it edits a project that holds work.

use std::rc::Rc;

use termsift_project::{Link, Project, ProjectId, baseline};
use termsift_rank::Settings;

use super::{Analysed, Delivery, Notice, Open, Remedy, State};

/// Each setting of `theirs` that differs, as "name = value".
fn differences(theirs: &Settings, ours: &Settings) -> String {
    let difference = |name: String| {
        let value = theirs.get(&name).filter(|value| ours.get(&name).as_ref() != Some(value))?;
        Some(format!("{name} = {value}"))
    };
    let names = Settings::list().into_iter().map(|setting| setting.name);
    names.filter_map(difference).collect::<Vec<_>>().join(", ")
}

impl State {
    pub(super) fn follow(&mut self, link: Link, id: Option<ProjectId>, settings: Option<Settings>) {
        self.link = link;
        if id.is_some() || self.open.id.is_unset() {
            self.deliveries.retain(|delivery| !delivery.is_project());
        }
        if self.open.id.is_unset() || id.as_ref().is_some_and(|id| *id != self.open.id) {
            self.deliveries.push(Rc::new(Delivery::Project { id, settings }));
        } else if let Some(settings) = settings {
            self.take_link_settings(settings);
        }
    }

    /// A link sets up a project that holds no work, and only offers its settings to one that does.
    pub(super) fn take_link_settings(&mut self, settings: Settings) {
        if settings == self.project().settings {
            return;
        }
        if let Some(untouched) = &self.open.untouched {
            // A corpus of the site brings its own settings, unless the link gives others.
            let brings_its_own =
                settings == baseline::settings() && self.open.id.site_path().is_some();
            let settings = if brings_its_own { untouched.settings.clone() } else { settings };
            return self.edit(|project| project.settings = settings);
        }
        let text = format!(
            "This link has other settings ({}). “{}” holds your work, so it keeps its own",
            differences(&settings, &self.project().settings),
            self.project().name
        );
        self.withdraw_link_settings();
        self.notify(Notice::warning(text).offering(Remedy::UseSettings(settings)));
    }

    fn withdraw_link_settings(&mut self) {
        self.notices.retain(|notice| !matches!(notice.remedy, Some(Remedy::UseSettings(_))));
    }

    pub(super) fn switch_to(&mut self, open: Open) {
        if open.id != self.open.id {
            // Cancel must bring back the last changes too, analysed or not.
            let left =
                self.analysed.take().map(|done| Analysed { open: self.open.clone(), ..done });
            self.previous = left.or(self.previous.take());
            self.withdraw_link_settings();
        }
        (self.history, self.revisited, self.outcome) = Default::default();
        self.open = open;
        self.retry();
    }

    pub(super) fn fork(&mut self) {
        let name = &self.project().name;
        let copy = Project { name: format!("{name} (copy)"), ..self.project().clone() };
        let text = format!(
            "Another tab has changed “{name}”. So that neither loses work, this tab goes on in “{}”",
            copy.name
        );
        self.switch_to(Open::new(copy));
        self.notify(Notice::warning(text));
    }
}
