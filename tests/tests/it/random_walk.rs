//! A seeded walk through the page, after which every project holds exactly what was done to it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use termsift_browser_tests::{Page, until};

use crate::common::*;

const STEPS: usize = 60;
const NOUNS: [&str; 8] = ["pump", "valve", "rotor", "gear", "blade", "tank", "cable", "sensor"];

/// What was done to a project.
#[derive(Clone, Debug, Default, PartialEq)]
struct Work {
    documents: BTreeSet<String>,
    accepted: usize,
    rejected: usize,
    theta: Option<String>,
}

struct Walk {
    page: Page,
    random: u64,
    /// By the id in the address.
    projects: BTreeMap<String, Work>,
    steps: usize,
}

impl Walk {
    fn below(&mut self, limit: usize) -> usize {
        self.random =
            self.random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.random >> 33) as usize % limit
    }

    fn open_work(&mut self) -> &mut Work {
        self.page.settle();
        let id = parameter(&self.page, "project").expect("the walk keeps to projects of its own");
        self.projects.get_mut(&id).expect("no step makes a project that it did not mean to")
    }

    /// Has nouns enough for a verdict on every step, and words that no other document has.
    fn document(&self, folder: &str) -> (String, String) {
        let sentence = |noun| {
            format!("The {noun} is old, and we clean the {noun} housing with the {noun} brush. ")
        };
        let text = NOUNS.map(sentence).concat() + &format!("This is part {}.", self.steps);
        (format!("{folder}{}.txt", self.steps), text)
    }

    fn start_project(&mut self) {
        let (name, text) = self.document(&format!("folder{}/", self.steps));
        self.page.drop_files("main", &[(&name, text)]);
        self.page.click("#start-project");
        self.note_started(name);
    }

    fn note_started(&mut self, document: String) {
        let is_new =
            |id: &Option<String>| id.as_ref().is_some_and(|id| !self.projects.contains_key(id));
        let id = until(|| parameter(&self.page, "project"), is_new).unwrap();
        self.projects.insert(id, Work { documents: [document].into(), ..Work::default() });
    }

    /// Within the entries that show a project of the walk's.
    fn travel(&mut self, direction: i32) {
        let script =
            "const entry = navigation.entries()[navigation.currentEntry.index + arguments[0]];
            return !!entry && entry.sameDocument && entry.url.includes('project=')";
        for _ in 0..1 + self.below(3) {
            if self.page.run(script, &[direction.into()]) {
                self.page.traverse(direction);
            }
        }
    }

    fn step(&mut self) {
        self.steps += 1;
        match self.below(12) {
            0 => {
                let (name, text) = self.document("");
                self.open_work().documents.insert(name.clone());
                self.page.drop_files("main", &[(&name, text)]);
                self.page.wait_for_text("#outcome", &name);
            }
            1 if self.projects.len() < 3 => {
                self.open_work();
                self.start_project()
            }
            1 | 2 => {
                self.open_work();
                projects(&self.page);
                let others = self.projects.len() - 1;
                until(|| self.page.count("#projects .open"), |&count| count == others);
                if others > 0 {
                    let at = self.below(others);
                    self.page.run::<()>(
                        "document.querySelectorAll('#projects .open')[arguments[0]].click()",
                        &[at.into()],
                    );
                }
            }
            3..=5 => {
                let accepts = self.below(2) == 0;
                let work = self.open_work();
                *if accepts { &mut work.accepted } else { &mut work.rejected } += 1;
                show(&self.page, "review");
                judge(&self.page, if accepts { 'a' } else { 'r' });
            }
            6 => {
                let theta = format!("0.{}", 1 + self.below(9));
                self.open_work().theta = Some(theta.clone());
                set_theta(&self.page, &theta);
            }
            7 => show(&self.page, ["rankings", "corpus", "models"][self.steps % 3]),
            8 | 9 => self.travel(-1),
            10 => self.travel(1),
            _ => self.page.reload(),
        }
    }

    fn stored(&self, id: &str) -> Work {
        self.page.run::<()>(
            "location.hash = arguments[0]",
            &[format!("#/corpus/projects?project={id}").into()],
        );
        self.page.reload();
        let file: Value = serde_json::from_str(&saved_text(&self.page, ".save-project")).unwrap();
        let content = &file["content"];
        let names =
            content["documents"].as_array().unwrap().iter().map(|document| &document["name"]);
        let concepts = content["concepts"].as_array().unwrap();
        let tally = |verdict: &str| concepts.iter().filter(|it| it["verdict"] == verdict).count();
        Work {
            documents: names.map(|name| name.as_str().unwrap().into()).collect(),
            accepted: tally("accepted"),
            rejected: tally("rejected"),
            theta: content["settings"]["theta"]
                .as_str()
                .filter(|&theta| theta != "1")
                .map(String::from),
        }
    }
}

#[test]
fn after_a_random_walk_every_project_holds_exactly_what_was_done_to_it() {
    let seed = std::env::var("TERMSIFT_WALK_SEED").map_or(11, |seed| seed.parse().unwrap());
    let mut walk = Walk { page: open_empty(), random: seed, projects: BTreeMap::new(), steps: 0 };
    let (name, text) = walk.document("");
    walk.page.drop_files("main", &[(&name, text)]);
    walk.page.wait_for(ROWS);
    walk.note_started(name);
    walk.steps += 1;
    walk.start_project();
    (0..STEPS).for_each(|_| walk.step());
    walk.page.settle();

    assert!(walk.projects.values().filter(|work| work.accepted + work.rejected > 0).count() > 1);
    for (id, done) in &walk.projects {
        assert_eq!(walk.stored(id), *done, "seed {seed}");
    }
    until(|| walk.page.count("#projects li"), |&count| count == walk.projects.len());
}
