//! Pages that only lead to another, as Jekyll's `redirect_to` makes them.

use std::collections::HashMap;

use super::documents::Document;
use super::names::INDEX_NAMES;
use crate::diagnostic::{Code, Problems};
use crate::model::{Element, Node, Target, slug};
use crate::parse::{Data, Shape};

/// How many redirects in a row are followed.
const MAX_HOPS: usize = 10;

/// Replaces each such page with a `redirect_from` on its target. One that leads to another site shows the link.
pub fn fold(documents: &mut Vec<Document>, problems: &Problems) {
    if documents.iter().all(|document| target(document).is_none()) {
        return;
    }
    let mut by_address = HashMap::new();
    for (at, document) in documents.iter().enumerate() {
        for address in addresses(document) {
            by_address.entry(key(&address)).or_insert(at);
        }
    }
    let mut is_folded = vec![false; documents.len()];
    for at in 0..documents.len() {
        let Some(data) = target(&documents[at]).cloned() else {
            continue;
        };
        let typed = data.flattened();
        if typed.contains("//") {
            let link = Element::Link(Element::link(Target::Path(typed.clone())));
            let link = link.with(vec![Node::text(typed)]).at(data.span);
            documents[at].body.push(Element::Paragraph.with(vec![link]));
            continue;
        }
        is_folded[at] = true;
        let next = |from: &usize| {
            let address = key(&target(&documents[*from])?.flattened());
            // The address may start with the folder that the site was served from.
            by_address
                .get(&address)
                .or_else(|| by_address.get(address.split_once('/')?.1))
                .copied()
        };
        let last = std::iter::successors(Some(at), next).take(MAX_HOPS).last();
        match last.filter(|last| {
            target(&documents[*last]).is_none_or(|data| data.flattened().contains("//"))
        }) {
            Some(last) => {
                for address in addresses(&documents[at]) {
                    let address = Data {
                        span: data.span,
                        shape: Shape::Text(format!("/{}/", key(&address))),
                    };
                    documents[last]
                        .data
                        .iter_mut()
                        .for_each(|data| data.append("redirect_from", address.clone()));
                }
            }
            None => {
                let message =
                    format!("`{typed}` is not a published page, so this redirect is left out");
                problems.report(
                    data.span,
                    Code::LeftOut
                        .with_message(message)
                        .hint("name a page of the site"),
                );
            }
        }
    }
    let mut is_folded = is_folded.into_iter();
    documents.retain(|_| is_folded.next() == Some(false));
}

/// A cover cannot give way to a redirect.
fn target(document: &Document) -> Option<&Data> {
    document
        .get(&["redirect_to"])?
        .items()
        .first()
        .filter(|_| !key(&document.path).is_empty())
}

fn addresses(document: &Document) -> Vec<String> {
    let former = ["permalink", "redirect_from"]
        .into_iter()
        .filter_map(|key| document.get(&[key]));
    let former = former.flat_map(Data::items).map(Data::flattened);
    [document.path.clone()].into_iter().chain(former).collect()
}

/// An address or a source path, as the URL that it stands for.
fn key(address: &str) -> String {
    let path = address.split(['#', '?']).next().unwrap_or_default();
    let path = path.trim_end_matches(".html").trim_end_matches(".md");
    let names = path.split('/').map(slug::slug);
    names
        .filter(|name| !name.is_empty() && !INDEX_NAMES.contains(&name.as_str()))
        .collect::<Vec<_>>()
        .join("/")
}
