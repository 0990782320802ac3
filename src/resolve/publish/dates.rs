//! Withholds pages whose time has not come, or has passed.

use jiff::Timestamp;
use jiff::fmt::strtime::BrokenDownTime;
use jiff::tz::TimeZone;

use super::Reason;
use super::markers::{Markers, Verdict};
use crate::source;

/// The moment by which dates are judged.
#[derive(Clone, Copy)]
pub struct Clock(Timestamp);

impl Clock {
    pub fn now() -> Self {
        Self(source::date().unwrap_or_else(Timestamp::now))
    }
}

/// Which of a page's dates its tool heeds.
#[derive(Clone, Default)]
pub struct Schedule {
    /// The zone of a time that has no offset, if it is not UTC.
    pub zone: Option<TimeZone>,
    /// Whether a future `date` withholds a page. Outside a blog it may be a day in the game's world.
    pub waits_for_date: bool,
    /// The date in a post's file name.
    pub named_date: Option<Timestamp>,
    pub shows_future: bool,
    pub shows_expired: bool,
}

impl Schedule {
    pub fn withholds(&self, markers: &Markers, Clock(now): Clock) -> Option<Verdict> {
        let date = |key: &'static str| {
            let data = markers
                .values(key)
                .next()
                .filter(|_| !markers.is_field(key))?;
            Some(
                parse(&data.flattened(), self.zone.as_ref())
                    .ok_or_else(|| Verdict::unreadable(key, data.span)),
            )
        };
        let mut start = date("publishdate").or_else(|| date("pubdate"));
        if start.is_none() && self.waits_for_date {
            // These keys have other uses, so a value that is no date is ignored.
            start = ["published", "date"]
                .into_iter()
                .filter_map(date)
                .find(Result::is_ok);
        }
        let start = start.or(self.named_date.map(Ok));
        let end = date("expirydate").or_else(|| date("unpublishdate"));
        match (
            start.filter(|_| !self.shows_future),
            end.filter(|_| !self.shows_expired),
        ) {
            (Some(Err(verdict)), _) | (_, Some(Err(verdict))) => Some(verdict),
            (Some(Ok(start)), _) if start > now => Some(Reason::Future.into()),
            (_, Some(Ok(end))) if end <= now => Some(Reason::Expired.into()),
            _ => None,
        }
    }
}

/// Reads the date that `text` starts with. Without an offset, it is in `zone`, or else in UTC.
pub fn parse(text: &str, zone: Option<&TimeZone>) -> Option<Timestamp> {
    let days = [
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%d %B %Y",
        "%d %b %Y",
        "%B %d, %Y",
        "%b %d, %Y",
    ];
    let times = ["T%H:%M:%S%.f", " %H:%M:%S%.f", "T%H:%M", " %H:%M", ""];
    let mut formats = days
        .iter()
        .flat_map(|day| times.map(|time| format!("{day}{time}")));
    formats.find_map(|format| {
        let (time, length) = BrokenDownTime::parse_prefix(&format, text.trim()).ok()?;
        let rest = text.trim()[length..]
            .trim()
            .replace(':', "")
            .replace('Z', "+0000");
        let offset = BrokenDownTime::parse("%z", &rest)
            .ok()
            .and_then(|typed| typed.offset());
        let zone = offset
            .map(TimeZone::fixed)
            .or(zone.cloned())
            .unwrap_or(TimeZone::UTC);
        zone.to_timestamp(time.to_datetime().ok()?).ok()
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_are_read_as_people_type_them() {
        let read = |text| super::parse(text, None).map(|time| time.to_string());
        for day in [
            "2031-03-04",
            "2031-3-4",
            "2031/03/04",
            "4 March 2031",
            "Mar 4, 2031",
            "2031-03-04-errata.md",
        ] {
            assert_eq!(read(day).as_deref(), Some("2031-03-04T00:00:00Z"), "{day}");
        }
        for time in [
            "2031-03-04 10:30:00 +0200",
            "2031-03-04T10:30:00+02:00",
            "2031-03-04T08:30:00Z",
        ] {
            assert_eq!(
                read(time).as_deref(),
                Some("2031-03-04T08:30:00Z"),
                "{time}"
            );
        }
        assert_eq!(read("next spring"), None);
    }
}
