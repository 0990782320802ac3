//! Reads the settings of `site.toml` that depend on the host.

use crate::diagnostic::Span;
use crate::model::{HOSTS, Host, Hosting};
use crate::parse::{Data, Keys};

pub fn read(keys: &mut Keys, base_url: Option<&str>) -> Hosting {
    let expected = "`itch.io`, `github-pages`, `netlify` or `cloudflare-pages`";
    let named = keys.read("host", expected, |data| by_name(data.text()?));
    let host = named.or_else(|| by_address(base_url?));
    let links_to_files = keys
        .read("links", "`folders` or `files`", links_to_files)
        .unwrap_or(host.is_some_and(|host| !host.serves_folders));
    let suits_links = |host: &&Host| host.serves_folders != links_to_files;
    let setting = ["host", "links", "base_url"].map(|key| keys.data.get(key));
    Hosting {
        hosts: host.map_or_else(
            || HOSTS.iter().filter(suits_links).collect(),
            |host| vec![host],
        ),
        span: (setting.into_iter().flatten().next()).map_or(Span::default(), |data| data.span),
        links_to_files,
        edit_url: keys.read("edit_url", "an address that starts `https://`", edit_url),
    }
}

/// The first word is enough: `itch`, `GitHub`.
fn by_name(typed: &str) -> Option<&'static Host> {
    let first_word = |name: &str| {
        let word = name.trim().split(['.', '-', '_', ' ']).next();
        word.map(str::to_lowercase)
    };
    (HOSTS.iter()).find(|host| first_word(host.id) == first_word(typed))
}

fn by_address(url: &str) -> Option<&'static Host> {
    let after_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
    let domain = after_scheme.split('/').next()?.to_lowercase();
    (HOSTS.iter()).find(|host| host.domains.iter().any(|own| domain.ends_with(own)))
}

fn links_to_files(data: &Data) -> Option<bool> {
    match data.text()?.trim().to_lowercase().trim_end_matches('s') {
        "file" => Some(true),
        "folder" => Some(false),
        _ => None,
    }
}

fn edit_url(data: &Data) -> Option<String> {
    let url = data.text()?.trim();
    let (scheme, _) = url.split_once("://")?;
    let is_web = matches!(&*scheme.to_lowercase(), "http" | "https");
    is_web.then(|| match url.contains("{path}") {
        true => url.to_owned(),
        false => format!("{}/{{path}}", url.trim_end_matches('/')),
    })
}
