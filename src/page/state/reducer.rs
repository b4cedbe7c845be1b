//! How each action changes the state.

use std::rc::Rc;

use termsift_project::{Added, Address, Document, Link, Project, ProjectId, Role};
use termsift_rank::Settings;
use yew::Reducible;

use super::{Analysed, Delivery, Notice, Open, Progress, Remedy, State, TINY};

/// More would bury the page. The rest are summed up in one.
const MOST_NAMED: usize = 3;

pub(crate) enum Action {
    Edit(ProjectId, Box<dyn FnOnce(&mut Project)>),
    Navigate(Box<dyn FnOnce(&mut Link)>),
    /// The address has changed. It has settings unless it was reached by Back, Forward or a reload.
    Follow {
        link: Link,
        project: Option<ProjectId>,
        settings: Option<Settings>,
    },
    Open(Open),
    /// The project that the address names is not in this browser.
    Absent(ProjectId),
    /// The settings of the link that opened the project.
    LinkSettings(Settings),
    /// Another tab has changed the project with this id, so this tab goes on with a copy.
    Fork(ProjectId),
    /// Storage has dealt with this state of the project.
    Saved(Open),
    Deliver(Delivery),
    /// Documents that have been read, for the open project.
    Add(Vec<Document>),
    /// The first delivery is dealt with.
    Delivered,
    Progress(Progress),
    Analysed(Analysed),
    /// The analysis gave up, for this reason.
    Failed(String),
    Retry,
    /// Drops the files that are being read or analysed.
    Cancel,
    Notify(Notice),
    NotifyAll(Vec<Notice>),
    Dismiss(Notice),
    DismissAll,
    TextColumn(String),
    ShowSettings(bool),
    Tour(Option<usize>),
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        if matches!(&action, Action::Progress(progress) if self.progress.as_ref() == Some(progress))
        {
            return self;
        }
        let mut state = (*self).clone();
        state.apply(action);
        if !state.is_busy() {
            state.progress = None;
        }
        Rc::new(state)
    }
}

impl State {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(id, change) if id == self.open.id => self.edit(change),
            Action::Edit(..) => {}
            Action::Follow { link, project, settings } => self.follow(link, project, settings),
            Action::LinkSettings(settings) => self.take_link_settings(settings),
            Action::Absent(id) => {
                self.switch_to(Open::without_work(id.clone(), Project::default()));
                self.absent = Some(id);
            }
            Action::Navigate(change) => change(&mut self.link),
            Action::Open(open) => self.switch_to(open),
            Action::Fork(id) if id == self.open.id => self.fork(),
            Action::Fork(_) => {}
            Action::Saved(open) => self.saved = open,
            Action::TextColumn(column) => self.text_column = column,
            Action::Deliver(mut delivery) => {
                if let Delivery::Files { options, .. } = &mut delivery {
                    let typed = Some(self.text_column.trim().to_owned())
                        .filter(|column| !column.is_empty());
                    options.text_column = options.text_column.take().or(typed);
                }
                if self.deliveries.is_empty() && self.analysed.is_some() {
                    self.notices.retain(|notice| notice.remedy.is_some());
                }
                if delivery.is_project() {
                    self.link.unselect();
                }
                self.deliveries.push(Rc::new(delivery));
            }
            Action::Add(documents) => self.add(documents),
            Action::Delivered => {
                self.deliveries = self.deliveries.iter().skip(1).cloned().collect()
            }
            Action::Progress(progress) => self.progress = Some(progress),
            Action::Analysed(analysed) if analysed.open.id == self.open.id => {
                (self.analysed, self.previous) = (Some(analysed), None)
            }
            Action::Analysed(_) => {}
            Action::Failed(reason) => {
                self.failed = true;
                self.analysed.take_if(|analysed| analysed.engine.is_dead());
                self.notify(Notice::error(reason).offering(Remedy::Retry));
            }
            Action::Retry => self.retry(),
            Action::Cancel => self.cancel(),
            Action::Notify(notice) => self.notify(notice),
            Action::NotifyAll(notices) => self.notices.extend(notices),
            Action::Dismiss(notice) => self.notices.retain(|other| *other != notice),
            Action::DismissAll => self.notices.clear(),
            Action::ShowSettings(shown) => self.settings_shown = shown,
            Action::Tour(step) => self.tour = step,
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Project)) {
        self.open.edit(change);
        if self.failed {
            self.retry();
        }
    }

    fn retry(&mut self) {
        self.failed = false;
        self.attempt += 1;
        self.notices.retain(|notice| notice.remedy != Some(Remedy::Retry));
    }

    fn follow(&mut self, link: Link, id: Option<ProjectId>, settings: Option<Settings>) {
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
    fn take_link_settings(&mut self, settings: Settings) {
        if settings == self.project().settings {
            return;
        }
        if let Some(untouched) = &self.open.untouched {
            // A corpus of the site brings its own settings, unless the link gives others.
            let gives_none = settings == Address::parse("").0.settings;
            let settings = if gives_none { untouched.settings.clone() } else { settings };
            return self.edit(|project| project.settings = settings);
        }
        let mine = &self.project().settings;
        let differences: Vec<_> = Settings::list()
            .into_iter()
            .filter_map(|info| {
                let value = settings
                    .get(&info.name)
                    .filter(|new| mine.get(&info.name).as_ref() != Some(new))?;
                Some(format!("{} = {value}", info.name))
            })
            .collect();
        let text = format!(
            "This link has other settings ({}). “{}” holds your work, so it keeps its own.",
            differences.join(", "),
            self.project().name
        );
        self.withdraw_link_settings();
        self.notify(Notice::warning(text).offering(Remedy::UseSettings(settings)));
    }

    fn withdraw_link_settings(&mut self) {
        self.notices.retain(|notice| !matches!(notice.remedy, Some(Remedy::UseSettings(_))));
    }

    fn switch_to(&mut self, open: Open) {
        if open.id != self.open.id {
            self.previous = self.analysed.take().or(self.previous.take());
            self.withdraw_link_settings();
        }
        self.open = open;
        self.retry();
    }

    fn fork(&mut self) {
        let name = &self.project().name;
        let copy = Project { name: format!("{name} (copy)"), ..self.project().clone() };
        let text = format!(
            "Another tab has changed “{name}”. So that neither loses work, this tab goes on in “{}”.",
            copy.name
        );
        self.switch_to(Open::new(copy));
        self.notify(Notice::warning(text));
    }

    fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn notify_each(&mut self, mut texts: Vec<String>, of_the_rest: &str) {
        let more = texts.len().saturating_sub(MOST_NAMED);
        texts.truncate(MOST_NAMED);
        texts.extend((more > 0).then(|| format!("{more} more {of_the_rest}")));
        texts.into_iter().for_each(|text| self.notify(Notice::warning(text)));
    }

    fn add(&mut self, documents: Vec<Document>) {
        let Some(first) = documents.first() else { return };
        let starts_anew = first.role == Role::Domain && self.project().is_sample;
        let mut project = match starts_anew {
            // Its toy contrast and raw counts would spoil any real corpus.
            true if self.open.id.site_path() == Some(TINY) => Project::default(),
            true => self.project().successor(),
            false => self.project().clone(),
        };
        if project.documents_in(Role::Domain).next().is_none() && project.name.is_empty() {
            project.name = Project::name_for(&documents);
        }
        let warned = |document: &Document| {
            document
                .warnings
                .iter()
                .map(|text| format!("{}: {text}", document.name))
                .collect::<Vec<_>>()
        };
        let warnings = documents.iter().flat_map(warned).collect();
        let known_copies = project.duplicates().len();
        let Added { repeated, set_aside } = match project.add(documents) {
            Ok(added) => added,
            Err(reason) => return self.notify(Notice::error(reason.to_string())),
        };
        let foreign = set_aside.iter().map(|it| format!("{} is in another language.", it.name));
        self.notify_each(foreign.collect(), "are in another language, and were not added.");

        self.notify_each(warnings, "warnings are listed under Corpus.");
        self.notify_each(
            repeated.iter().map(|name| format!("{name} was in the corpus already.")).collect(),
            "were there already.",
        );
        let copies = project.duplicates();
        if copies.len() > known_copies {
            let same = |(copy, original): &(&Document, &Document)| {
                format!(
                    "{} has the same text as {}, so its words count twice. Remove one under Corpus.",
                    copy.name, original.name
                )
            };
            self.notify_each(
                copies.iter().map(same).collect(),
                "duplicates are marked under Corpus.",
            );
        }
        match starts_anew {
            true => {
                self.link.unselect();
                self.switch_to(Open::new(project));
            }
            false => self.edit(|open| *open = project),
        }
    }

    fn cancel(&mut self) {
        self.deliveries.clear();
        match self.analysed.clone().or(self.previous.clone()).map(|analysed| analysed.open) {
            Some(before) if before.id == self.open.id => {
                self.edit(|project| project.set_documents(before.project.documents.clone()))
            }
            Some(before) => self.switch_to(before),
            // There is nothing to go back to, and a stored project must not lose its documents.
            None => self.switch_to(Open::blank()),
        }
    }
}
