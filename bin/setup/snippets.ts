import { commandLine } from '../command-line.ts';

/** How a client starts the server. */
export interface Launch {
  command: string;
  args: string[];
}

type Snippet = (launch: Launch, platform: NodeJS.Platform) => { where: string; text: string };

const json = (data: object) => JSON.stringify(data, null, 2);

/** Codex passes a server only the variables that it is told to, and a browser on Linux needs these. */
const DESKTOP_VARIABLES = ['DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'XDG_RUNTIME_DIR', 'DBUS_SESSION_BUS_ADDRESS'];

export const snippets = {
  'Claude Code': ({ command, args }, platform) => ({
    where: 'Run this',
    // PowerShell swallows a bare `--`.
    text: `claude mcp add --scope user ticketgate ${platform === 'win32' ? '"--"' : '--'} ${commandLine([command, ...args], platform)}`,
  }),
  'Claude Desktop': (launch) => ({
    where: 'Add this to claude_desktop_config.json (Settings > Developer > Edit Config)',
    text: json({ mcpServers: { ticketgate: launch } }),
  }),
  Cursor: (launch) => ({
    where: 'Add this to .cursor/mcp.json in your home directory',
    text: json({ mcpServers: { ticketgate: launch } }),
  }),
  'VS Code': (launch) => ({
    where: 'Run the command "MCP: Open User Configuration", and add this',
    text: json({ servers: { ticketgate: { type: 'stdio', ...launch } } }),
  }),
  Codex: (launch, platform) => ({
    where: 'Add this to .codex/config.toml in your home directory',
    text: [
      '[mcp_servers.ticketgate]',
      ...Object.entries({ ...launch, ...(platform === 'linux' && { env_vars: DESKTOP_VARIABLES }) }).map(
        ([key, value]) => `${key} = ${JSON.stringify(value)}`,
      ),
    ].join('\n'),
  }),
} satisfies Record<string, Snippet>;
