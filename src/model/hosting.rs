//! Where a site is served from, and what that host allows.

use crate::diagnostic::Span;

#[derive(Debug, Default)]
pub struct Hosting {
    /// The hosts that the site may be meant for, and the setting that says so.
    pub hosts: Vec<&'static Host>,
    pub span: Span,
    /// Whether each link to a page names its `index.html`.
    pub links_to_files: bool,
    /// The address at which a source file is edited, with `{path}` for the file.
    pub edit_url: Option<String>,
}

/// A host, with the limits that its docs give for the free plan.
#[derive(Debug)]
pub struct Host {
    pub id: &'static str,
    pub name: &'static str,
    /// The domains that it gives to sites.
    pub domains: &'static [&'static str],
    /// Whether it answers a folder's address with the `index.html` inside.
    pub serves_folders: bool,
    pub limits: &'static [Limit],
}

#[derive(Debug, Clone, Copy)]
pub enum Limit {
    Files(usize),
    FilesInFolder(usize),
    FileBytes(usize),
    SiteBytes(usize),
    PathLength(usize),
}

pub const HOSTS: [Host; 4] = [
    Host {
        id: "itch.io",
        name: "itch.io",
        domains: &[".itch.io", ".itch.zone"],
        serves_folders: false,
        limits: &[
            Limit::Files(1000),
            Limit::FileBytes(200_000_000),
            Limit::SiteBytes(500_000_000),
            Limit::PathLength(240),
        ],
    },
    Host {
        id: "github-pages",
        name: "GitHub Pages",
        domains: &[".github.io"],
        serves_folders: true,
        limits: &[Limit::SiteBytes(1_000_000_000)],
    },
    Host {
        id: "netlify",
        name: "Netlify",
        domains: &[".netlify.app"],
        serves_folders: true,
        limits: &[Limit::FilesInFolder(54_000)],
    },
    Host {
        id: "cloudflare-pages",
        name: "Cloudflare Pages",
        domains: &[".pages.dev", ".workers.dev"],
        serves_folders: true,
        limits: &[Limit::Files(20_000), Limit::FileBytes(25 << 20)],
    },
];
