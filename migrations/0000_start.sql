CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`name` text NOT NULL,
	`main` integer NOT NULL,
	`system` text NOT NULL,
	`settings` text NOT NULL,
	`gms` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `campaigns_by_guild` ON `campaigns` (`guild_id`);--> statement-breakpoint
CREATE TABLE `definitions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`facts` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `definitions_by_kind` ON `definitions` (`campaign_id`,`kind`);--> statement-breakpoint
CREATE TABLE `departures` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `holders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`key` text NOT NULL,
	`owner_id` text,
	`class` text,
	`strength` integer NOT NULL,
	`dexterity` integer NOT NULL,
	`constitution` integer NOT NULL,
	`retainer` integer NOT NULL,
	`status` text NOT NULL,
	`capacity` integer,
	`pack_dropped` integer NOT NULL,
	`active_at` integer NOT NULL,
	`kit` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `holders_by_name` ON `holders` (`campaign_id`,`key`);--> statement-breakpoint
CREATE INDEX `holders_by_owner` ON `holders` (`owner_id`,`campaign_id`,`active_at`);--> statement-breakpoint
CREATE TABLE `journal` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer NOT NULL,
	`interaction_id` text NOT NULL,
	`user_id` text NOT NULL,
	`at` integer NOT NULL,
	`state` text NOT NULL,
	`undoes` integer,
	`summary` text NOT NULL,
	`holder_ids` text NOT NULL,
	`owner_ids` text NOT NULL,
	`dropped_ids` text NOT NULL,
	`needs` text NOT NULL,
	`touches` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `journal_interaction_id_unique` ON `journal` (`interaction_id`);--> statement-breakpoint
CREATE INDEX `journal_by_campaign` ON `journal` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `links` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `links_channel_id_unique` ON `links` (`channel_id`);--> statement-breakpoint
CREATE INDEX `links_by_campaign` ON `links` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `malfunctions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`holder_id` integer NOT NULL,
	`owner_id` text,
	`opened_at` integer NOT NULL,
	`attack` text,
	`stage` text NOT NULL,
	`lost` text NOT NULL,
	`deadline` integer,
	`explanation` text,
	`recovered` integer NOT NULL,
	FOREIGN KEY (`holder_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `malfunctions_by_holder` ON `malfunctions` (`holder_id`);--> statement-breakpoint
CREATE TABLE `pending` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`kind` text NOT NULL,
	`expires_at` integer NOT NULL,
	`payload` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `pending_by_campaign` ON `pending` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `posts` (
	`kind` text NOT NULL,
	`subject_id` integer NOT NULL,
	`campaign_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`message_id` text,
	`due_at` integer,
	`digest` text,
	`taps` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `posts_by_subject` ON `posts` (`kind`,`subject_id`);--> statement-breakpoint
CREATE INDEX `posts_by_campaign` ON `posts` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `stacks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`holder_id` integer NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`quantity` integer NOT NULL,
	`facts` text NOT NULL,
	`guessed` integer NOT NULL,
	`place` text NOT NULL,
	`location` text,
	`note` text,
	`slots` integer,
	`lit` integer NOT NULL,
	`turns_left` integer,
	FOREIGN KEY (`holder_id`) REFERENCES `holders`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `stacks_by_holder` ON `stacks` (`holder_id`);--> statement-breakpoint
CREATE TABLE `tallies` (
	`campaign_id` integer PRIMARY KEY NOT NULL,
	`stacks` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
