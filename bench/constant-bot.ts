// The yardstick: a discord.js bot that answers everything with a constant.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isAutocomplete()) await interaction.respond([{ name: 'Torch', value: 'Torch' }]);
  else if (interaction.isChatInputCommand()) await interaction.reply('Done.');
});

await client.login(process.env.DISCORD_TOKEN);
console.log('running');
