//! The page's workspaces and their views.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Workspace {
    #[default]
    Compare,
    Find,
}

impl Workspace {
    pub const ALL: [Self; 2] = [Self::Compare, Self::Find];

    pub fn name(self) -> &'static str {
        match self {
            Self::Compare => "compare",
            Self::Find => "find",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Compare => "Compare the measures",
            Self::Find => "Find terms",
        }
    }

    /// The views that belong to it alone. It opens on the first.
    pub fn views(self) -> &'static [View] {
        match self {
            Self::Compare => {
                &[View::Rankings, View::Unithood, View::Models, View::Evaluate, View::Learn]
            }
            Self::Find => &[View::Review, View::Glossary, View::Read],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Rankings,
    Unithood,
    Models,
    Evaluate,
    Learn,
    Review,
    Glossary,
    Read,
    Corpus,
}

impl View {
    pub fn all() -> impl Iterator<Item = Self> {
        Workspace::ALL.into_iter().flat_map(Workspace::views).copied().chain([Self::Corpus])
    }

    /// In lower case, it names the view in a link.
    pub fn label(self) -> &'static str {
        match self {
            Self::Rankings => "Rankings",
            Self::Unithood => "Unithood",
            Self::Models => "Models",
            Self::Evaluate => "Evaluate",
            Self::Learn => "Learn",
            Self::Review => "Review",
            Self::Glossary => "Glossary",
            Self::Read => "Read",
            Self::Corpus => "Corpus",
        }
    }

    /// `None` for a view that serves both.
    pub fn workspace(self) -> Option<Workspace> {
        Workspace::ALL.into_iter().find(|workspace| workspace.views().contains(&self))
    }
}
