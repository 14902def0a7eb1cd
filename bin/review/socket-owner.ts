import { readFile } from 'node:fs/promises';

/**
 * Whether another ordinary user of this Linux machine made a loopback connection. They can read the link from the
 * browser's command line. Root is let through: WSL and some SSH servers forward as root.
 */
export async function isOtherUsers(clientPort: number, serverPort: number): Promise<boolean> {
  if (process.platform !== 'linux') return false;
  const tables = await Promise.all(
    ['tcp', 'tcp6'].map((name) => readFile(`/proc/net/${name}`, 'utf8').catch(() => '')),
  );
  return ownersOf(tables.join('\n'), clientPort, serverPort).some((uid) => uid !== 0 && uid !== process.getuid?.());
}

/** The user ids of the client's end, from the text of `/proc/net/tcp`. */
function ownersOf(table: string, clientPort: number, serverPort: number): number[] {
  const portOf = (address = '') => Number.parseInt(address.split(':')[1] ?? '', 16);
  return table.split('\n').flatMap((line) => {
    const [, local, remote, , , , , uid] = line.trim().split(/\s+/);
    return portOf(local) === clientPort && portOf(remote) === serverPort ? [Number(uid)] : [];
  });
}
