//! Chooses the address at which the room's other devices can reach this computer.

use std::net::{IpAddr, Ipv4Addr};

/// In the names of adapters that lead to containers, virtual machines or a VPN.
const NOT_THE_ROOM: [&str; 14] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "bridge",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "vpn",
];

/// This computer's addresses, with the likeliest first.
pub fn of_this_computer() -> std::io::Result<Vec<Ipv4Addr>> {
    let adapters = if_addrs::get_if_addrs()?.into_iter().filter(|adapter| adapter.is_oper_up());
    Ok(likeliest_first(adapters.map(|adapter| (adapter.ip(), adapter.name)).collect()))
}

fn likeliest_first(adapters: Vec<(IpAddr, String)>) -> Vec<Ipv4Addr> {
    let usable = adapters.into_iter().filter_map(|(address, name)| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some((address, name.to_lowercase())),
        _ => None,
    });
    let mut usable: Vec<_> = usable.collect();
    usable.sort_by_key(|(address, name)| {
        let is_virtual = NOT_THE_ROOM.iter().any(|part| name.contains(part));
        (address.is_link_local(), is_virtual, !address.is_private())
    });
    usable.into_iter().map(|(address, _)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(adapters: &[(&str, &str)]) -> Option<String> {
        let adapters = adapters.iter().map(|(name, ip)| (ip.parse().unwrap(), name.to_string()));
        likeliest_first(adapters.collect()).first().map(Ipv4Addr::to_string)
    }

    #[test]
    fn the_rooms_network_comes_before_every_other() {
        for other in [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("VirtualBox Host-Only Network", "192.168.56.1"),
            ("utun3", "10.8.0.2"),
            ("Ethernet", "169.254.3.4"),
            ("eth0", "203.0.113.5"),
            ("wlan0", "fe80::1"),
        ] {
            assert_eq!(first(&[other, ("Wi-Fi", "10.1.2.3")]).unwrap(), "10.1.2.3", "{other:?}");
        }
    }

    #[test]
    fn a_school_may_have_public_addresses_or_none() {
        let adapters = [("docker0", "172.17.0.1"), ("eth0", "203.0.113.5")];
        assert_eq!(first(&adapters).unwrap(), "203.0.113.5");
        assert_eq!(first(&[("lo", "127.0.0.1"), ("lo", "::1")]), None);
    }
}
